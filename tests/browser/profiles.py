"""Browser profiles that are wiped and used again, because a new one is slow to start.

Each test still has a new tab, and so its own history, routes, listeners and init scripts.
A listener on `page.context` stays until its profile closes, so it should only record.
"""

from urllib.parse import urljoin

# The site ignores a tap for half a second after it moves on. Tests with a finger wait for that.
NO_HOLD = """const sheet = new CSSStyleSheet();
sheet.replaceSync("body { pointer-events: auto !important }");
document.adoptedStyleSheets = [sheet];"""
MOST_IDLE = 8


class Profile:
    def __init__(self, browser, options):
        self.options, self.errors, self.visited = options, [], set()
        self.context = browser.new_context(**options)
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("page", self._watch)
        if not options.get("has_touch"):
            self.context.add_init_script(NO_HOLD)
        self.keeper = None
        if options.get("java_script_enabled", True):
            # A tab outside the site. Those that it opens share its process and compiled scripts.
            self.keeper = self.context.new_page()
            self.keeper.goto("/")
            self.keeper.evaluate("void (window.RealDate = Date)")
            self.devtools = self.context.new_cdp_session(self.keeper)

    def _watch(self, page):
        page.on("framenavigated", lambda frame: self.visited.add(urljoin(frame.url, "/")))

    def open(self):
        if not self.keeper:
            return self.context.new_page()
        with self.context.expect_page() as opened:
            self.keeper.evaluate("open('about:blank').opener = null")
        return opened.value

    def wipe(self):
        """False if it cannot be made as new: a test's clock, for one, cannot be taken out."""
        if not self.keeper or self.context.service_workers:
            return False
        self.context.unroute_all(behavior="ignoreErrors")
        for page in self.context.pages:
            if page != self.keeper:
                page.close()
        for origin in filter(lambda url: url.startswith("http"), self.visited):
            self.devtools.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
            )
        self.visited.clear()
        self.devtools.send("Network.clearBrowserCache")
        # The process has its own copy of localStorage, which hears of the wipe only later.
        return self.keeper.evaluate("localStorage.clear(), Date === RealDate")


class Profiles:
    def __init__(self, browser):
        self.browser, self.idle = browser, []

    def take(self, options):
        for profile in reversed(self.idle):
            if profile.options == options:
                self.idle.remove(profile)
                return profile
        return Profile(self.browser, options)

    def give_back(self, profile):
        """Returns the script errors that its pages had."""
        if profile.wipe():
            self.idle.append(profile)
        else:
            profile.context.close()
        if len(self.idle) > MOST_IDLE:
            self.idle.pop(0).context.close()
        errors, profile.errors = profile.errors, []
        return errors
