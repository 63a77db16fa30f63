"""Drives the pages of --report in headless Chromium, at the widths of a desktop and a phone, and in Firefox.

usage: HOTLINE=build/hotline /usr/bin/python3 tests/browser/pages.py [unittest's arguments]
"""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Iterator

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from firefox import Firefox

DESKTOP, PHONE = 1200, 360
PRINTED = 680  # A4, less its margins
AWKWARD = "</script><img src=x onerror=alert(1)>\"'&amp;]]> 锁" + "_long" * 12
HEADER = {"hotline": 1, "machine": {"name": "box", "levels": [{"name": "package", "cores": 8, "handoff": "50ns"},
                                                              {"name": "system", "cores": 16, "handoff": "150ns"}]}}
TICKET = {
    **HEADER, "parameters": {"work": "1us"}, "locks": {AWKWARD: {"kind": "ticket"}},
    "functions": {AWKWARD: [{"lock": AWKWARD, "do": [{"compute": "100ns"}]}]},
    "requests": {"call": {"do": [{"compute": {"exponential": "$work"}}, {"call": AWKWARD}]}},
    "changes": {"queue": [{"lock": AWKWARD, "kind": "mcs"}], "<b>gone": [{"remove": [AWKWARD]}]}}
FALSE_SHARING = {
    **HEADER, "cpus": 2, "structs": {"counters": {"per": "cpu", "size": "8B"}},
    "data": {"mine": {"struct": "counters", "offset": "0B"}},
    "requests": {"call": {"do": [{"compute": {"exponential": "100ns"}}, {"atomic": "mine"}]}},
    "changes": {"pad": [{"pad": ["mine"]}]}}
TIMES = ["900ns", "1.2us", "30ns", "15us", "2us"]
FUNCTIONS = {
    **HEADER, "cpus": 1, "functions": {f"f{time}": [{"compute": time}] for time in TIMES[1:]},
    "requests": {f"f{TIMES[0]}": {"do": [{"compute": TIMES[0]}, *({"call": f"f{time}"} for time in TIMES[1:])]}}}

HEBREW = "\u05e0\u05e2\u05d9\u05dc\u05d4"
FILM_CHECK = (Path(__file__).parent / "film_check.js").read_text()

browser: Any = None
firefox = Firefox()
folder = Path()


def setUpModule() -> None:
    global browser, folder
    folder = Path(tempfile.mkdtemp())
    unittest.addModuleCleanup(shutil.rmtree, folder)
    options: Any = webdriver.ChromeOptions()
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)
    unittest.addModuleCleanup(browser.quit)
    unittest.addModuleCleanup(firefox.close)
    firefox.start(folder / "firefox")


def report(command: str, scenario: dict[str, Any], *flags: str) -> Any:
    """Writes page.html, and gives the same answer's JSON."""
    (folder / "scenario.json").write_text(json.dumps(scenario, ensure_ascii=False), encoding="utf-8")
    return json.loads(subprocess.run(
        [Path(os.environ["HOTLINE"]).resolve(), command, "scenario.json", "--runs", "2", "--duration", "500us",
         "--report", "page.html", "--format", "json", *flags], cwd=folder, check=True, stdout=subprocess.PIPE).stdout)


def find(selector: str) -> Any:
    return browser.find_element(By.CSS_SELECTOR, selector)


def texts(selector: str) -> list[str]:
    """Of the elements that can be seen."""
    return list(browser.execute_script("return [...document.querySelectorAll(arguments[0])]"
                                       ".filter(found => found.checkVisibility()).map(found => found.textContent)",
                                       selector))


def button(words: str) -> Any:
    return browser.find_element(By.XPATH, f"//button[.='{words}']")


def menu(label: str) -> Any:
    return Select(browser.find_element(By.XPATH, f"//label[starts-with(., '{label}')]/select"))


def tally(what: str) -> list[int]:
    """One figure for each film."""
    return [int(count) for count in re.findall(what + r": (\d+)", " ".join(texts(".tally")))]


def seek(part: float) -> None:
    browser.execute_script("const [slider, part] = arguments; slider.value = slider.max * part;"
                           "slider.dispatchEvent(new Event('input'))", find(".player input"), part)


def lock_kinds() -> list[str]:
    """The program lists them when it refuses another."""
    refusal = subprocess.run([os.environ["HOTLINE"], "check", "-"], text=True, capture_output=True,
                             input=json.dumps({**TICKET, "locks": {AWKWARD: {"kind": "?"}}})).stderr
    return str(re.findall(r"lock kind \((.*?)\)", refusal)[0]).split(", ")


def contended(kind: str, *held: dict[str, str]) -> dict[str, Any]:
    return {**HEADER, "cpus": 4, "locks": {"big": {"kind": kind}}, "data": {"count": {"line": "stats"}},
            "requests": {"call": {"do": [{"compute": {"exponential": "200ns"}},
                                         {"lock": "big", "do": [{"write": "count"}, {"compute": "200ns"}, *held]}]}}}


def open_page(driver: Any, width: int = DESKTOP) -> None:
    if driver is browser:
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False})
    driver.get((folder / "page.html").as_uri())


class Pages(unittest.TestCase):
    maxDiff = None

    def widths(self) -> Iterator[int]:
        """Opens the page at each. After the caller's turn it must fit, and have raised and fetched nothing."""
        for width in (DESKTOP, PHONE):
            open_page(browser, width)
            yield width
            self.assertLessEqual(browser.execute_script("return document.documentElement.scrollWidth"), width)
            self.assertEqual(browser.execute_script("return [document.scripts.length, document.images.length]"), [1, 0])
            self.assertEqual(browser.get_log("browser"), [])
            self.assertNotRegex(" ".join(texts("main")), r"undefined|NaN|\bnull\b")

    def test_the_controls_of_a_sweep_move_over_the_points_that_were_run(self) -> None:
        answer = report("sweep", TICKET, "--vary", "cpus=16,1,4", "--vary", "change=none,queue,<b>gone",
                        "--vary", "work=1us,500ns")
        runs = {tuple(point["at"].values()): point["run"] for point in answer["points"]}

        def assert_shows(*at: object) -> None:
            self.assertIn(f"{runs[at]['throughput']['mean']:,.0f} calls", find(".verdict h3").text)
            self.assertEqual(texts(".bottleneck"), ["Bottleneck: " + runs[at]["bottleneck"]["words"]])
            self.assertEqual(texts(".part > :first-child")[0], runs[at]["functions"][0]["name"])

        for _ in self.widths():
            cpus, work = browser.find_elements(By.CSS_SELECTOR, ".axes input")
            assert_shows(16, "none", 5e-7)
            self.assertIn(AWKWARD, texts(".part > :first-child"))
            self.assertEqual(texts(".chart .legend li"), ["unchanged", "queue", "<b>gone"])
            curve = find(".chart polyline").get_attribute("points")
            work.send_keys(Keys.RIGHT)
            assert_shows(16, "none", 1e-6)
            self.assertNotEqual(find(".chart polyline").get_attribute("points"), curve)
            cpus.send_keys(Keys.LEFT)
            menu("change").select_by_index(2)
            assert_shows(4, "<b>gone", 1e-6)
            menu("Show").select_by_visible_text("p99 latency")
            self.assertIn("p99 latency", find(".verdict h3").text)
            menu("against").select_by_visible_text("change")
            self.assertEqual(texts(".chart .legend li"), ["1 CPU", "4 CPUs", "16 CPUs"])

    def test_tables_unfold_and_sort_by_value_across_units(self) -> None:
        report("run", FUNCTIONS, "--top", "2")
        for _ in self.widths():
            def names() -> list[str]:
                return [name[1:] for name in texts("td:first-child") if re.match(r"f\d", name)]
            self.assertEqual(names(), ["15us", "2us"])
            button("time a call").click()
            button("time a call").click()
            self.assertEqual(names(), ["30ns", "900ns"])
            button("Show 3 more").click()
            self.assertEqual(names(), ["30ns", "900ns", "1.2us", "2us", "15us"])
            button("Show fewer").click()
            self.assertEqual(len(names()), 2)
        report("run", {**FUNCTIONS, "parameters": {f"p{time}": time for time in TIMES}})
        open_page(browser)
        parameters = browser.find_element(By.XPATH, "//h3[.='Parameters']/following-sibling::div")
        parameters.find_element(By.XPATH, ".//button[.='value']").click()
        self.assertEqual([cell.text for cell in parameters.find_elements(By.CSS_SELECTOR, "td:nth-child(2)")],
                         ["30ns", "900ns", "1.2us", "2us", "15us"])

    def test_without_scripts_a_page_reads_whole(self) -> None:
        report("run", FUNCTIONS, "--top", "2")
        browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(browser.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled", {"value": False})
        for _ in self.widths():
            self.assertLessEqual({f"f{time}" for time in TIMES}, set(texts("td")))
            self.assertEqual(len(texts("figure svg")), 1)
            self.assertEqual(texts("button, .widget"), [])

    def test_a_run_plays_pauses_and_steps(self) -> None:
        report("run", TICKET)
        for _ in self.widths():
            self.assertEqual(texts(".socket legend"), ["socket 0", "socket 1"])
            self.assertEqual(len(texts(".socket:first-child .cpu")), 8)
            button("Step").click()
            told = texts(".told li")
            button("Step").click()
            self.assertGreater(len(texts(".told li")), len(told))
            button("Back").click()
            self.assertEqual(texts(".told li"), told)
            self.assertIn(AWKWARD, told[0])
            [moved] = tally("Lines moved")
            button("Play").click()
            WebDriverWait(browser, 60, 0.05).until(lambda _: tally("Lines moved")[0] > moved and texts(".flying"))
            button("Pause").click()
            paused = texts(".player output")
            browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
            self.assertEqual(texts(".player output"), paused)
            for place in range(10):
                seek(place / 10)
                self.assertLessEqual(len(texts(".cpu.hold")), 1)
                self.assertLessEqual(len(texts(".cpu .chip.owned")), 1)
                self.assertGreater(len(texts(".cpu.spin")), 8)

    def test_a_ticket_lock_is_seen_to_do_less_and_move_more_than_a_queue(self) -> None:
        report("compare", TICKET)
        for width in self.widths():
            before, after = (film.rect for film in browser.find_elements(By.CSS_SELECTOR, ".film"))
            self.assertEqual(before["y"] == after["y"], width == DESKTOP)
            seek(1)
            calls, moves = tally("Calls finished"), tally("Lines moved")
            self.assertLess(calls[0], calls[1])
            self.assertGreater(moves[0] / calls[0], 2 * moves[1] / calls[1])
            self.assertIn("must send that line to them all", texts(".watch")[0])
            self.assertIn("a line of its own", texts(".watch")[1])
            menu("Change").select_by_visible_text("<b>gone")
            self.assertEqual(texts(".film h3")[1], "After: <b>gone")
            self.assertEqual(tally("Lines moved")[1], 0)

    def test_false_sharing_is_named_and_padding_stills_the_line(self) -> None:
        report("compare", FALSE_SHARING)
        for _ in self.widths():
            seek(1)
            before, after = tally("Lines moved")
            self.assertGreater(before, 10)
            self.assertEqual(after, 0)
            self.assertRegex(texts(".watch")[0], "^False sharing: .*mine")

    def step_through(self, driver: Any, other_locks: int = 0) -> Any:
        open_page(driver)
        checked = driver.execute_script(FILM_CHECK, 40, other_locks)
        self.assertEqual(checked["faults"], [])
        return checked["seen"]

    def test_the_words_of_every_lock_kind_agree_with_the_picture(self) -> None:
        kinds = lock_kinds()
        changes = {kind: [{"lock": "big", "kind": kind}] for kind in kinds if kind != "ticket"}
        scenario: dict[str, Any] = {**contended("ticket"), "changes": changes}
        reading = [{"compute": "200ns"}, {"lock": "big", "mode": "read", "do": [{"compute": "200ns"}]}]
        scenario["requests"]["look"] = {"do": reading}
        report("compare", scenario)
        for driver in (browser, firefox):
            seen = self.step_through(driver)
            self.assertEqual(set(seen), set(changes))
            self.assertEqual([kind for kind in seen if "told" not in seen[kind]], [])
            self.assertIn("readers", seen["rwlock"])
            self.assertNotIn("readers", seen["htm"])
            self.assertNotIn("spin", seen["pthread_mutex"]["notes"])
            self.assertIn("less and less often", seen["backoff"]["notes"])
            self.assertIn("spin for a moment", seen["pthread_adaptive_mutex"]["notes"])
            self.assertIn("readers pass a waiting writer", seen["pthread_rwlock"]["notes"])
            self.assertIn("readers", seen["backoff_rwlock"])
            self.assertIn("spin on one line", seen["ttas"]["notes"])
            self.assertIn("a line of its own", seen["mcs"]["notes"])
            self.assertIn("must first be woken", seen["mutex"]["notes"])
            self.assertIn("while the holder runs", seen["linux_mutex"]["notes"])

    def test_captions_follow_a_lock_that_is_split_tuned_or_gone(self) -> None:
        report("compare", {**contended("ticket"), "changes": {
            "private": [{"split": ["big", "count"], "per": "cpu"}],
            "spinning": [{"lock": "big", "kind": "mutex", "spin": "300ns"}],
            "napping": [{"lock": "big", "kind": "ttas", "spin": "300ns", "nap": "200ns"}],
            "gone": [{"remove": ["big"]}]}})
        notes = {name: counts["notes"] for name, counts in self.step_through(browser).items()}
        self.assertEqual(notes["private"], "No line is seen to move between CPUs in this window.")
        self.assertIn("spin for a moment, and then sleep", notes["spinning"])
        self.assertIn("spin for a moment, and then sleep", notes["napping"])
        self.assertRegex(notes["gone"], "^True sharing: several CPUs use count")
        report("compare", {**contended("ticket"), "changes": {"split": [{"split": "big", "per": {"cpus": 2}}]}})
        self.assertIn("one of several such locks", self.step_through(browser, other_locks=1)["split"]["notes"])

    def test_a_saturated_lock_is_never_free_and_a_sleeping_holder_has_no_cpu(self) -> None:
        report("run", contended("ticket"))
        [counts] = self.step_through(browser).values()
        self.assertNotIn("free", counts)
        report("run", contended("mutex", {"sleep": "2us"}))
        [counts] = self.step_through(browser).values()
        self.assertIn("asleep", counts)

    def test_writers_are_not_called_readers(self) -> None:
        for kind in ("seqlock", "htm"):
            report("run", contended(kind))
            [counts] = self.step_through(browser).values()
            self.assertNotIn("readers", counts)

    def test_many_sockets_fit_a_screen(self) -> None:
        report("run", {**contended("mcs"), "machine": "altix-4700", "cpus": 128})
        open_page(browser)
        self.assertLess(find(".stage").rect["height"], 600)

    def test_print_cuts_and_hides_nothing(self) -> None:
        report("run", {**FUNCTIONS, "parameters": {"long" * 60: 1}}, "--top", "2", "--set", "long" * 60 + "=2")
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.addCleanup(browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {"media": ""})
        open_page(browser, PRINTED)
        self.assertLessEqual({f"f{time}" for time in TIMES}, set(texts("td")))
        self.assertEqual(browser.execute_script("return [...document.querySelectorAll('html, .table, pre')]"
                                                ".filter(box => box.scrollWidth > box.clientWidth).length"), 0)

    def test_after_back_the_controls_and_the_figures_agree(self) -> None:
        report("sweep", TICKET, "--vary", "cpus=1,4", "--vary", "change=none,queue")
        (folder / "other.html").write_text("<!DOCTYPE html><title>other</title>")
        state = ("return [...document.querySelectorAll('.axes input, .axes select')].map(control => control.value)"
                 ".concat(document.querySelector('.verdict h3').textContent)")
        for driver in (browser, firefox):
            open_page(driver)
            first = driver.execute_script(state)
            # A listener for unload keeps the page out of the cache of live pages.
            driver.execute_script("addEventListener('unload', () => {});"
                                  "const slider = document.querySelector('.axes input'); slider.value = 0;"
                                  "slider.dispatchEvent(new Event('input'))")
            moved = driver.execute_script(state)
            self.assertNotEqual(first[-1], moved[-1])
            driver.get((folder / "other.html").as_uri())
            driver.back()
            self.assertIn(driver.execute_script(state), (first, moved))

    def test_names_of_machines_are_whole_and_figures_are_labelled_in_the_dark_too(self) -> None:
        machines = ["graviton2", "graviton3", "graviton4", "epyc-9654", "epyc-9575f", "xeon-8480", "granite-rapids"]
        report("sweep", contended("mcs"), "--vary", "machine=" + ",".join(machines))
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                {"features": [{"name": "prefers-color-scheme", "value": "dark"}]})
        self.addCleanup(browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {"features": []})
        for _ in self.widths():
            self.assertLessEqual(set(machines), set(texts(".chart text")))
            self.assertEqual(find("figure [role=img]").accessible_name, find("figcaption").text)
            self.assertEqual(find("body").value_of_css_property("background-color"), "rgba(20, 24, 29, 1)")

    def test_a_name_from_right_to_left_is_kept_apart_from_the_numbers(self) -> None:
        report("run", json.loads(json.dumps(contended("ticket")).replace("big", HEBREW)))
        open_page(browser)
        self.assertEqual(texts(".watch bdi")[0], HEBREW)
        self.assertIn(HEBREW, texts("main > p bdi"))


if __name__ == "__main__":
    unittest.main()
