## What `gridmend lights` says
