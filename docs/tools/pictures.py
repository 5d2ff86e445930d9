"""Make the manual's pictures and schemas again, in about five minutes: python docs/tools/pictures.py

It needs the dev extra and Chromium.
"""

import looks
import pages
import phones
import playing
import playtests
import preview
import schemas
import screens

if __name__ == "__main__":
    for tool in (schemas, pages, looks, screens, preview, phones, playing, playtests):
        tool.main()
