"""Draw the manual's pictures again, with the dev extra and Chromium installed: python docs/tools/pictures.py"""

import pages
import preview
import screens

if __name__ == "__main__":
    pages.main()
    screens.main()
    preview.main()
