// One run at one moment: its CPUs, lines and words. Times are in nanoseconds from the window's start.
// report/answers/runs/film.c writes its content.
"use strict";

const STATES = [
    ["work", "works"],
    ["stall", "waits for a line"],
    ["spin", "spins on a lock"],
    ["hold", "holds a lock"],
    ["idle", "idle"],
];
const SHORT_STATES = ["works", "stalls", "spins", "holds lock", "idle"];
const CHIP_RADIUS = 9;
const SPIN = 2;
const IDLE = 4;
const MOST_SOCKETS_NAMED = 16;
const EVENTS_TOLD = 12;

const makeChip = (letter, isOwned) => make("span", {class: isOwned ? "chip owned" : "chip"}, letter);
const countWords = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const timeWords = time => `${time.toLocaleString("en", {maximumFractionDigits: 0})} ns`;

class Film {
    constructor(film, end, seek) {
        Object.assign(this, film, {end});
        this.events = film.events.map(([time, cpu, words, line, instance, isOwned, from, left]) => ({
            time,
            cpu,
            words: film.words[words],
            line,
            instance,
            isOwned,
            from,
            left,
        }));
        this.boxes = [];
        this.flights = draw("svg", {class: "flights"});
        const cpuCount = film.spans.length,
            size = cpuCount <= 4 ? "few" : cpuCount <= 24 ? "some" : "many";
        this.stage = make(
            "div",
            {class: `stage ${size} ${film.sockets.length > MOST_SOCKETS_NAMED ? "crowded" : ""}`},
            ...film.sockets.map(socket =>
                make(
                    "fieldset",
                    {class: "socket", style: `--count: ${socket.cpus.length}`},
                    make("legend", {}, socket.name),
                    make("div", {class: "cpus"}, ...socket.cpus.map(cpu => this.makeBox(cpu, size))),
                ),
            ),
            this.flights,
        );
        this.stateWords = size === "few" ? STATES.map(([, words]) => words) : SHORT_STATES;
        this.tally = make("ul", {class: "tally"});
        this.told = make("ol", {class: "told"});
        this.cursor = make("div", {class: "cursor"});
        const strip = this.drawStrip();
        strip.addEventListener("click", click => seek((end * click.offsetX) / strip.clientWidth));
        this.picture = make(
            "div",
            {},
            this.stage,
            this.tally,
            make("div", {class: "timeline"}, strip, this.cursor),
            make("p", {class: "about"}, "The whole window, with a row for each CPU."),
        );
        this.story = make(
            "div",
            {},
            ...film.notes.map(note => make("p", {class: "watch"}, note)),
            make(
                "ul",
                {class: "lines"},
                ...film.lines.map((line, index) => make("li", {}, makeChip(film.letters[index], true), " ", line)),
            ),
            this.told,
        );
    }

    makeBox(cpu, size) {
        const [doing, where, cache] = ["doing", "where", "cache"].map(part => make("div", {class: part}));
        const box = make(
            "div",
            {},
            make("div", {}, make("b", {}, size === "many" ? `${cpu}` : `CPU ${cpu}`)),
            doing,
            where,
            cache,
        );
        this.boxes[cpu] = {box, doing, where, cache};
        return box;
    }

    drawStrip() {
        const rows = this.spans.length,
            row = Math.max(1, Math.min(14, Math.floor(128 / rows))),
            width = 1800;
        const canvas = make("canvas", {
            class: "strip",
            role: "img",
            "aria-label": "What each CPU does through the whole window",
            width,
            height: rows * row,
            style: `height: ${Math.min(rows * row, 256)}px`,
        });
        const pen = canvas.getContext("2d"),
            page = getComputedStyle(document.documentElement);
        const shades = STATES.map(([shade]) => page.getPropertyValue(`--${shade}`));
        this.spans.forEach((spans, cpu) => {
            for (const [from, to, state] of spans) {
                pen.fillStyle = shades[state];
                pen.fillRect((width * from) / this.end, cpu * row, (width * (to - from)) / this.end, row - (row > 3));
            }
        });
        return canvas;
    }

    // For each CPU, the lines that it holds after these events, and whether it owns each.
    static caches(events) {
        const copies = new Map();
        for (const {cpu, line, instance, isOwned, from} of events) {
            if (line < 0 || instance < 0) continue;
            const key = `${line} ${instance}`,
                holders = isOwned ? new Set() : (copies.get(key)?.holders ?? new Set());
            if (!isOwned && from >= 0) holders.add(from);
            copies.set(key, {line, isOwned, holders: holders.add(cpu)});
        }
        const caches = [];
        for (const {line, isOwned, holders} of copies.values())
            for (const cpu of holders) (caches[cpu] ??= [])[line] ||= Boolean(isOwned);
        return caches;
    }

    // In a crowd, nearly every CPU holds one or another of a set of lines, and the chips would say nothing.
    showsChip(line) {
        return this.singleLines[line] || !this.stage.classList.contains("many");
    }

    spanAt(cpu, time) {
        return this.spans[cpu].find(([from, to]) => from <= time && time < to);
    }

    // Gives how many spin.
    showCpus(time, past, flying) {
        const caches = Film.caches(past);
        for (const {from, line, isOwned} of flying) if (isOwned && this.singleLines[line]) delete caches[from]?.[line];
        let spinning = 0;
        this.boxes.forEach((parts, cpu) => {
            const [, , state, where] = this.spanAt(cpu, time) ?? [0, 0, IDLE];
            const chips = (caches[cpu] ?? []).flatMap((isOwned, line) =>
                    this.showsChip(line) ? [[this.letters[line], isOwned]] : [],
                ),
                look = `${state} ${where} ${chips}`;
            spinning += state === SPIN;
            if (parts.look === look) return;
            parts.look = look;
            parts.box.className = `cpu ${STATES[state][0]}`;
            parts.doing.textContent = this.stateWords[state];
            parts.where.textContent = state === IDLE ? "" : this.words[where];
            parts.box.title = `CPU ${cpu} ${STATES[state][1]} ${parts.where.textContent}`;
            parts.cache.replaceChildren(...chips.map(chip => makeChip(...chip)));
        });
        return spinning;
    }

    // An arrow from the giver's cache to the taker's, with the line itself on it until it arrives.
    drawFlight(event, time, stage) {
        const [from, to] = [event.from, event.cpu].map(cpu => {
            const {left, top, width, height} = this.boxes[cpu].cache.getBoundingClientRect();
            return {x: left + width / 2 - stage.left, y: top + height / 2 - stage.top};
        });
        const length = Math.hypot(to.x - from.x, to.y - from.y),
            angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const arrow = {
            d: `M0 0H${length - CHIP_RADIUS}m-8 -5l8 5l-8 5`,
            fill: "none",
            transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
        };
        const parts = [
            draw("path", {...arrow, stroke: "#fff", "stroke-width": 4}),
            draw("path", {...arrow, stroke: "var(--line)", "stroke-width": 2}),
        ];
        const done = (time - event.left) / (event.time - event.left);
        if (done < 1)
            parts.push(
                draw(
                    "g",
                    {
                        class: "flying",
                        transform: `translate(${from.x + done * (to.x - from.x)} ${from.y + done * (to.y - from.y)})`,
                    },
                    draw("rect", {
                        x: -8,
                        y: -8,
                        width: 16,
                        height: 16,
                        rx: 2,
                        stroke: event.isOwned ? "#fff" : "var(--line)",
                        fill: event.isOwned ? "var(--line)" : "#fff",
                    }),
                    draw("text", {y: 4, fill: event.isOwned ? "#fff" : "var(--line)"}, this.letters[event.line]),
                ),
            );
        return parts;
    }

    lockWords(time) {
        const inside = this.lock.holds.filter(([, from, to]) => from <= time && time < to),
            waiting = this.lock.waits.filter(([from, to]) => from <= time && time < to).length;
        const holder = inside.find(([, , , isAlone]) => isAlone),
            queue = waiting ? `, with ${countWords(waiting, "thread")} waiting` : "";
        if (holder) {
            const cpu = this.spans.findIndex((_, each) => this.spanAt(each, time)?.[4] === holder[0]);
            return `is held by ${cpu < 0 ? "a thread that is off its CPU" : `CPU ${cpu}`}${queue}`;
        }
        if (inside.length) return `has ${countWords(inside.length, this.lock.sharer)} inside${queue}`;
        return waiting ? `is being handed over${queue}` : "is free";
    }

    showTally(time, past, spinning) {
        const moves = past.filter(event => event.time >= 0 && event.from >= 0).length;
        const rows = [`Calls finished: ${this.calls.filter(end => end <= time).length}. Lines moved: ${moves}.`];
        if (this.lock) rows.push(`Spinning on any lock: ${spinning}. ${this.lock.name} ${this.lockWords(time)}.`);
        this.tally.replaceChildren(...rows.map(row => make("li", {}, row)));
    }

    show(time) {
        const past = this.events.filter(event => event.time <= time),
            told = past.filter(event => event.time >= 0);
        const flying = this.events.filter(event => event.from >= 0 && event.left <= time && time < event.time);
        this.showTally(time, past, this.showCpus(time, past, flying));
        // Arrows come after the CPUs, whose boxes they measure.
        const landed = told.filter(event => event.from >= 0 && event.time === time),
            stage = this.stage.getBoundingClientRect();
        this.flights.replaceChildren(...[...landed, ...flying].flatMap(event => this.drawFlight(event, time, stage)));
        this.cursor.style.left = `${(100 * time) / this.end}%`;
        this.told.replaceChildren(
            ...told
                .slice(-EVENTS_TOLD)
                .reverse()
                .map(event =>
                    make("li", {}, `${timeWords(event.time)}: `, make("b", {}, `CPU ${event.cpu}`), ` ${event.words}`),
                ),
        );
        if (!told.length)
            this.told.append(make("li", {}, "Press Play or Step. Each access is told here, the latest first."));
    }
}
