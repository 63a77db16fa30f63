// What every page has: tables that sort and unfold, and the making of elements.
// Users' names only ever become text nodes, never markup.
"use strict";

// Letters that run from right to left would take the numbers beside them along.
const RIGHT_TO_LEFT = /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ _.-]+[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/;

function isolateNames(element) {
    for (const node of element.matches("bdi, option, svg *") ? [] : [...element.childNodes])
        if (node instanceof Text && RIGHT_TO_LEFT.test(node.data))
            node.replaceWith(...node.data.split(RIGHT_TO_LEFT).map((part, i) => (i % 2 ? make("bdi", {}, part) : part)));
}

function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") element.addEventListener(name, value);
        else element.setAttribute(name, value);
    }
    element.append(...children);
    if (element instanceof HTMLElement) isolateNames(element);
    return element;
}

const make = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const draw = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Controls have autocomplete off, or Back would restore their values and not what they show.
function makeMenu(label, choices, chosen, choose) {
    const select = make(
        "select",
        {autocomplete: "off", change: () => choose(select.selectedIndex)},
        ...choices.map(choice => make("option", {}, choice)),
    );
    select.selectedIndex = chosen;
    return make("label", {}, label, " ", select);
}

const makeLegend = shades =>
    make("ul", {class: "legend"}, ...shades.map(([shade, words]) => make("li", {}, make("i", {class: shade}), words)));

function startWidgets(kind, start) {
    for (const section of document.querySelectorAll(`.widget.${kind}`)) {
        section.hidden = false;
        start(section, JSON.parse(section.dataset.content));
    }
}

// Each body of a table is one row, with any rows of detail under it. Either way, quantities come first, then words,
// then empty cells.
function sortBodies(bodies, column, direction) {
    const collator = new Intl.Collator("en", {numeric: true});
    const rankOf = cell => (cell.dataset.value ? 0 : cell.textContent ? 1 : 2);
    bodies.sort((first, second) => {
        const [a, b] = [first, second].map(body => body.rows[0].cells[column]);
        const order = rankOf(a) ? collator.compare(a.textContent, b.textContent) : a.dataset.value - b.dataset.value;
        return rankOf(a) - rankOf(b) || direction * order;
    });
}

function startTable(table) {
    const bodies = [...table.tBodies],
        headings = [...table.tHead.rows[0].cells];
    const shown = bodies.filter(body => !body.classList.contains("folded")).length;
    let isOpen = false;
    const more = make("button", {
        class: "more",
        click: () => {
            isOpen = !isOpen;
            show();
        },
    });
    function show() {
        bodies.forEach((body, place) => {
            body.hidden = !isOpen && place >= shown;
            table.append(body);
        });
        more.textContent = isOpen ? "Show fewer" : `Show ${bodies.length - shown} more`;
        more.setAttribute("aria-expanded", isOpen);
    }
    function sortBy(heading) {
        const isNumeric = heading.classList.contains("number"),
            before = heading.getAttribute("aria-sort");
        const descends = before ? before === "ascending" : isNumeric;
        headings.forEach(other => other.removeAttribute("aria-sort"));
        heading.setAttribute("aria-sort", descends ? "descending" : "ascending");
        sortBodies(bodies, heading.cellIndex, descends ? -1 : 1);
        show();
    }
    if (bodies.length > 1)
        for (const heading of headings)
            heading.replaceChildren(make("button", {click: () => sortBy(heading)}, heading.textContent));
    if (shown < bodies.length) {
        table.parentElement.after(more);
        show();
    }
}

document.querySelectorAll("main *").forEach(isolateNames);
document.querySelectorAll("table").forEach(startTable);
