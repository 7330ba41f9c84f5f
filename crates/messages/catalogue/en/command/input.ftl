## What the command says about its inputs
