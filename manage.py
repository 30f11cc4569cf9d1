#!/usr/bin/env python
from society_site.cli import main

if __name__ == "__main__":
    main()
