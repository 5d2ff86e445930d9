"""Draw the manual's pictures again: python docs/tools/pictures.py"""

import pages
import screens

if __name__ == "__main__":
    pages.main()
    screens.main()
