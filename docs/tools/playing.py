"""The picture of games played on the page. Needs Chromium and playwright. Run: python docs/tools/playing.py"""

from phones import IMAGES, SCALE, shot, side_by_side, with_a_table

from referee.service import moves, starting
from referee.service.matches import current
from referee.trust import set_trust

STARTER = IMAGES.parent.parent / "templates" / "starter"


def play_until(round_number):
    while (match := current()).tally.round < round_number:
        moves.move("best") if match.position.choices else moves.roll([])


def with_pictures(page):
    """A picture has no address until its turn comes to be loaded."""
    page.wait_for_selector(".play img[src]")
    page.wait_for_selector(".play img:not([src])", state="detached")
    return shot(page)


def play(browser, url):
    def tap(name):
        phone.get_by_role("button", name=name).last.click()

    starting.start(starting.game_edition("godslayer"), ["Ann", "Birch"], bots=["Birch=normal"], seed="5")
    size = {"width": 360, "height": 640}
    phone = browser.new_context(viewport=size, device_scale_factor=SCALE, reduced_motion="reduce").new_page()
    phone.set_default_timeout(120_000)
    phone.goto(url)
    tap("Ann")
    phone.wait_for_selector(".lesson")
    screens = [with_pictures(phone)]
    for name in ("No tips", "Menu", "Slow", "Close"):
        tap(name)
    play_until(5)
    phone.reload()
    with_pictures(phone)
    moves.move("all")
    moves.move("end")
    phone.wait_for_selector(".step >> text=/Birch (buys|defeats)/")
    screens.append(with_pictures(phone))

    starting.start(starting.game_edition("tower"), ["Red", "Blue"], bots=["Blue"], seed="5")
    play_until(11)
    moves.roll([])
    phone.evaluate("localStorage.lessons = JSON.stringify(['tower/*'])")
    phone.reload()
    phone.locator(".board .piece.lit").last.click()
    screens.append(with_pictures(phone))

    set_trust(str(STARTER), True)
    starting.start(starting.game_edition(str(STARTER)), ["Ann", "Birch", "Cedar"], bots=["Birch", "Cedar"], seed="5")
    play_until(3)
    phone.evaluate("localStorage.lessons = JSON.stringify(['starter/*'])")
    phone.reload()
    phone.locator("main").get_by_role("button", name="Ann").or_(phone.locator(".asked")).click()
    phone.wait_for_selector(".asked.yours")
    side_by_side([*screens, with_pictures(phone)]).save(IMAGES / "playing.jpg", quality=85)


def main():
    with_a_table(play)


if __name__ == "__main__":
    main()
