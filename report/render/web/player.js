// The clock and controls of one film, or of two side by side.
"use strict";

const SPEEDS = [0.25, 1, 4, 16];
// At the usual speed a transfer is slow enough to follow, unless the window would then take too long.
const SECONDS_A_TRANSFER = 0.6;
const MOST_SECONDS = 90;

class Player {
    constructor(section, {films, end}) {
        Object.assign(this, {end, time: 0, speed: 1, frame: null});
        this.films = films.map(film => new Film(film, end, time => this.seek(time)));
        const trips = this.films[0].events
            .filter(event => event.from >= 0)
            .map(event => event.time - event.left)
            .sort((a, b) => a - b);
        this.pace = Math.max((trips[trips.length >> 1] ?? 0) / SECONDS_A_TRANSFER, end / MOST_SECONDS);
        this.button = make("button", {class: "play", click: () => (this.frame ? this.pause() : this.play())}, "Play");
        this.slider = make("input", {
            type: "range",
            autocomplete: "off",
            min: 0,
            max: end,
            step: "any",
            input: () => this.seek(Number(this.slider.value)),
        });
        this.clock = make("output");
        this.panes = make("div", {class: "pair"});
        const controls = make(
            "div",
            {class: "controls"},
            this.button,
            make("button", {class: "back", click: () => this.step(-1)}, "Back"),
            make("button", {class: "step", click: () => this.step(1)}, "Step"),
            makeMenu(
                "Speed",
                SPEEDS.map(speed => `${speed}×`),
                SPEEDS.indexOf(1),
                index => {
                    this.speed = SPEEDS[index];
                },
            ),
            make("label", {class: "slider"}, this.clock, ` of ${timeWords(end)}`, this.slider),
        );
        if (films.length > 2)
            controls.append(
                makeMenu(
                    "Change",
                    films.slice(1).map(film => film.name),
                    0,
                    index => this.choose(index + 1),
                ),
            );
        const legend = makeLegend(STATES);
        legend.append(
            make("li", {}, makeChip("A", true), " owns the line, and may write it"),
            make("li", {}, makeChip("A", false), " has a copy to read"),
        );
        section.append(controls, legend, this.panes);
        this.choose(1);
        addEventListener("resize", () => this.show());
    }

    choose(change) {
        const [before] = this.films,
            after = this.films[change];
        const makePane = (film, when) =>
            make("div", {class: "film"}, make("h3", {}, `${when}: ${film.name}`), film.picture, film.story);
        this.shown = after ? [before, after] : [before];
        this.panes.replaceChildren(
            ...(after ? [makePane(before, "Before"), makePane(after, "After")] : [before.picture, before.story]),
        );
        this.show();
    }

    show() {
        this.slider.value = this.time;
        this.clock.textContent = timeWords(this.time);
        // The last instant is drawn a little early, where every span still holds.
        for (const film of this.shown) film.show(Math.min(this.time, this.end - 1e-6));
    }

    seek(time) {
        this.pause();
        this.time = Math.max(0, Math.min(time, this.end));
        this.show();
    }

    step(direction) {
        const times = this.shown.flatMap(film => film.events.map(event => event.time));
        this.seek(
            direction > 0
                ? Math.min(...times.filter(time => time > this.time))
                : Math.max(...times.filter(time => time < this.time)),
        );
    }

    play() {
        if (this.time >= this.end) this.time = 0;
        let last = null;
        const advance = now => {
            // A tab that was hidden carries on from where it was.
            const seconds = Math.min((now - (last ?? now)) / 1000, 0.25);
            last = now;
            this.time = Math.min(this.end, this.time + seconds * this.pace * this.speed);
            this.show();
            if (this.time < this.end) this.frame = requestAnimationFrame(advance);
            else this.pause();
        };
        this.button.textContent = "Pause";
        this.frame = requestAnimationFrame(advance);
    }

    pause() {
        cancelAnimationFrame(this.frame);
        this.frame = null;
        this.button.textContent = "Play";
    }
}

startWidgets("player", (section, content) => new Player(section, content));
