// A sweep with a control for each axis. It shows only points that were run, and never interpolates.
// report/answers/planning/sweep_explorer.c writes its content.
"use strict";

const COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#000000", "#56B4E9"];
const DASHES = ["none", "7 4", "2 4", "9 4 2 4", "14 4"];
const MOST_CURVES = 12;
const LETTER_WIDTH = 7;
const MOST_LETTERS = 24;
const UNITS = {
    number: [
        [1, ""],
        [1e3, "k"],
        [1e6, "M"],
        [1e9, "G"],
    ],
    time: [
        [1e-9, " ns"],
        [1e-6, " µs"],
        [1e-3, " ms"],
        [1, " s"],
    ],
    share: [[0.01, "%"]],
};

function tickWords(measure, value) {
    const [factor, name] = UNITS[measure].findLast(([least]) => value >= least * 0.999) ?? UNITS[measure][0];
    return value === 0 ? "0" : Number((value / factor).toPrecision(3)) + name;
}

// Where a value lies between two ends, from 0 to 1.
function scaleBetween(least, most, isLogarithmic) {
    const warp = isLogarithmic ? Math.log : value => value;
    return value => (most > least ? (warp(Math.max(value, least)) - warp(least)) / (warp(most) - warp(least)) : 0.5);
}

function roundTicks(least, most, isLogarithmic) {
    const ticks = [];
    if (isLogarithmic) {
        const steps = most / least > 300 ? [1] : [1, 2, 5];
        for (let power = Math.floor(Math.log10(least)); 10 ** power <= most; power++)
            ticks.push(...steps.map(step => step * 10 ** power));
        return ticks.filter(tick => tick >= least && tick <= most);
    }
    const decade = 10 ** Math.floor(Math.log10(most / 6));
    const step = decade * [1, 2, 5, 10].find(factor => most / (decade * factor) <= 6);
    for (let i = 0; i * step <= most; i++) ticks.push(i * step);
    return ticks;
}

class Explorer {
    constructor(section, sweep) {
        Object.assign(this, sweep, {figure: 0});
        // Each axis's positions from left to right, and the point that the controls have chosen.
        for (const axis of this.axes) {
            axis.order = axis.values.map((_, position) => position);
            if (axis.numbers) axis.order.sort((a, b) => axis.numbers[a] - axis.numbers[b]);
        }
        this.chosen = this.axes.map((axis, index) => axis.order.at(index === this.along ? -1 : 0));
        this.chart = make("div", {class: "chart"});
        this.verdict = make("div", {class: "verdict", "aria-live": "polite"});
        const menus = [
            makeMenu(
                "Show",
                this.figures.map(figure => figure.label),
                0,
                index => this.set("figure", index),
            ),
        ];
        if (this.axes.length > 1)
            menus.push(
                makeMenu(
                    "against",
                    this.axes.map(axis => axis.name),
                    this.along,
                    index => this.set("along", index),
                ),
            );
        section.append(
            make("div", {class: "controls axes"}, ...this.axes.map((_, index) => this.makeControl(index))),
            make(
                "div",
                {class: "pair"},
                make("div", {}, this.chart, make("div", {class: "controls"}, ...menus)),
                this.verdict,
            ),
        );
        this.show();
        addEventListener("resize", () => this.show());
    }

    set(what, value) {
        this[what] = value;
        this.show();
    }

    makeControl(index) {
        const axis = this.axes[index];
        const choose = position => {
            this.chosen[index] = position;
            this.show();
        };
        if (!axis.numbers) return makeMenu(axis.name, axis.values, this.chosen[index], choose);
        const output = make("output");
        const slider = make("input", {type: "range", autocomplete: "off", min: 0, max: axis.order.length - 1});
        const tell = () =>
            slider.setAttribute("aria-valuetext", (output.textContent = axis.values[this.chosen[index]]));
        slider.value = axis.order.indexOf(this.chosen[index]);
        slider.addEventListener("input", () => {
            choose(axis.order[slider.value]);
            tell();
        });
        tell();
        return make("label", {class: "slider"}, axis.name, ": ", output, slider);
    }

    // The chosen point, but for `moves`: {axis: position}.
    pointAt(moves = {}) {
        return this.points[
            this.axes.reduce(
                (number, axis, index) => number * axis.values.length + (moves[index] ?? this.chosen[index]),
                0,
            )
        ];
    }

    // A curve for each value of one other axis, by preference one of names, such as the changes.
    curves() {
        const others = this.axes.map((_, index) => index).filter(index => index !== this.along);
        const family = others.find(index => !this.axes[index].numbers) ?? others[0];
        const curveAt = (moves, rest) => ({
            ...rest,
            points: this.axes[this.along].order
                .map(position => ({position, run: this.pointAt({...moves, [this.along]: position})}))
                .filter(({run}) => run?.y?.[this.figure][0] != null),
        });
        if (family === undefined) return [curveAt({}, {style: 0, isChosen: true})];
        const {order, names} = this.axes[family];
        return order
            .map((position, style) => ({position, style, isChosen: position === this.chosen[family]}))
            .filter(({style, isChosen}) => isChosen || style % Math.ceil(order.length / MOST_CURVES) === 0)
            .map(curve => curveAt({[family]: curve.position}, {...curve, name: names[curve.position]}));
    }

    // It holds every point of the sweep, so that it stays still while the curves move.
    verticalScale() {
        let least = Infinity,
            most = 0;
        for (const point of this.points) {
            const [mean, low, high] = point?.y?.[this.figure] ?? [];
            if (mean > 0) [least, most] = [Math.min(least, low > 0 ? low : mean), Math.max(most, high ?? mean)];
        }
        const figure = this.figures[this.figure],
            axis = this.axes[this.along];
        const isLogarithmic =
            most > 3 * least && (figure.logarithmic || (this.figure === 0 && axis.scales && axis.logarithmic));
        [least, most] = isLogarithmic ? [least / 1.2, most * 1.2] : [0, most * 1.05 || 1];
        return {place: scaleBetween(least, most, isLogarithmic), ticks: roundTicks(least, most, isLogarithmic)};
    }

    drawFrame(width) {
        const axis = this.axes[this.along],
            figure = this.figures[this.figure];
        const left = 62,
            right = width - 14,
            top = 24,
            bottom = Math.min(320, width * 0.75) - 40;
        // Names that would not fit side by side stand on end.
        const longest = LETTER_WIDTH * Math.min(MOST_LETTERS, Math.max(...axis.values.map(value => [...value].length))),
            isUpright = !axis.numbers && longest + 4 > (right - left) / axis.order.length,
            height = bottom + 40 + (isUpright ? longest : 0);
        const valueOf = position => axis.numbers?.[position] ?? position,
            inset = axis.numbers ? 8 : (right - left) / axis.order.length / 2;
        const across = scaleBetween(valueOf(axis.order[0]), valueOf(axis.order.at(-1)), axis.logarithmic),
            up = this.verticalScale();
        const x = position => left + inset + (right - left - 2 * inset) * across(valueOf(position));
        const y = value => bottom - (bottom - top) * up.place(value);
        const svg = draw(
            "svg",
            {width, height, role: "img", "aria-label": `${figure.label} against ${axis.name}`},
            draw("text", {x: 0, y: 12}, figure.label),
            draw("text", {x: (left + right) / 2, y: height - 4, "text-anchor": "middle"}, axis.name),
            draw("path", {d: `M${left} ${top}V${bottom}H${right}`, fill: "none", stroke: "#444"}),
            draw("path", {
                d: `M${x(this.chosen[this.along])} ${top}V${bottom}`,
                stroke: "#8c959f",
                "stroke-dasharray": "3 3",
            }),
        );
        for (const tick of up.ticks)
            svg.append(
                draw("path", {d: `M${left} ${y(tick)}H${right}`, stroke: "#0001"}),
                draw("text", {x: left - 6, y: y(tick) + 4, "text-anchor": "end"}, tickWords(figure.measure, tick)),
            );
        let reached = -Infinity;
        for (const position of axis.order) {
            const letters = [...axis.values[position]];
            const words = letters.slice(0, MOST_LETTERS).join("") + (letters.length > MOST_LETTERS ? "…" : "");
            const half = isUpright ? LETTER_WIDTH / 2 : (words.length * LETTER_WIDTH) / 2;
            if (x(position) - half < reached) continue;
            reached = x(position) + half + 4;
            const place = isUpright
                ? {transform: `translate(${x(position) + 4} ${bottom + 6}) rotate(-90)`, "text-anchor": "end"}
                : {x: x(position), y: bottom + 17, "text-anchor": "middle"};
            svg.append(draw("text", place, words));
        }
        return {svg, x, y};
    }

    showChart() {
        const {svg, x, y} = this.drawFrame(this.chart.clientWidth),
            legend = make("ul", {class: "legend"});
        let hasHollow = false;
        for (const curve of this.curves()) {
            const colour = COLOURS[curve.style % COLOURS.length];
            const pen = {
                fill: "none",
                stroke: colour,
                "stroke-width": curve.isChosen ? 3 : 1.5,
                "stroke-dasharray": DASHES[curve.style % DASHES.length],
            };
            const at = ({position, run}, part) =>
                `${x(position)},${y(run.y[this.figure][part] ?? run.y[this.figure][0])}`;
            if (this.axes[this.along].numbers)
                svg.append(
                    draw("polygon", {
                        fill: colour,
                        opacity: 0.15,
                        points: [
                            ...curve.points.map(point => at(point, 1)),
                            ...curve.points.map(point => at(point, 2)).reverse(),
                        ].join(" "),
                    }),
                    draw("polyline", {...pen, points: curve.points.map(point => at(point, 0)).join(" ")}),
                );
            for (const point of curve.points) {
                const isChosen = curve.isChosen && point.position === this.chosen[this.along];
                hasHollow ||= point.run.extrapolated;
                svg.append(
                    draw("path", {d: `M${at(point, 1)}L${at(point, 2)}`, stroke: colour}),
                    draw("circle", {
                        class: isChosen ? "chosen" : "",
                        cx: x(point.position),
                        cy: y(point.run.y[this.figure][0]),
                        r: isChosen ? 7 : 3,
                        stroke: colour,
                        "stroke-width": 1.5,
                        fill: point.run.extrapolated ? "#fff" : colour,
                    }),
                );
            }
            const sample = this.axes[this.along].numbers
                ? draw("path", {...pen, d: "M0 3H28"})
                : draw("circle", {cx: 20, cy: 3, r: 3, fill: colour});
            if (curve.name !== undefined)
                legend.append(make("li", {}, draw("svg", {width: 28, height: 6}, sample), curve.name));
        }
        if (hasHollow) legend.append(make("li", {}, "○ extrapolated"));
        this.chart.replaceChildren(svg, legend);
    }

    showVerdict() {
        const point = this.pointAt();
        if (!point?.y) {
            this.verdict.replaceChildren(
                make("h3", {}, point ? "This point failed" : "This point has not been run"),
                make("p", {}, point?.error ?? ""),
            );
            return;
        }
        const longest = Math.max(...point.parts.map(part => part.work + part.stall + part.spin));
        const makePart = part =>
            make(
                "div",
                {class: "part"},
                make("span", {}, part.name),
                make("span", {}, part.words),
                make(
                    "div",
                    {class: "bar"},
                    ...["work", "stall", "spin"].map(shade =>
                        make("span", {class: shade, style: `width: ${(100 * part[shade]) / longest}%`}),
                    ),
                ),
            );
        this.verdict.replaceChildren(
            make("h3", {}, point.words[this.figure]),
            make("p", {class: "bottleneck"}, make("b", {}, "Bottleneck: "), point.bottleneck),
            make("p", {}, make("b", {}, "A call's time: "), point.time),
            makeLegend([
                ["work", "private work"],
                ["stall", "stalled on lines"],
                ["spin", "spinning on locks"],
            ]),
            ...point.parts.map(makePart),
        );
    }

    show() {
        this.showChart();
        this.showVerdict();
    }
}

startWidgets("explorer", (section, sweep) => new Explorer(section, sweep));
