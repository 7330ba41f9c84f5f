## What `gridmend pipes` says
