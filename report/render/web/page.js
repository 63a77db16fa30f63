// What every page has: tables that sort and unfold, and the making of elements.
// Users' names only ever become text nodes, never markup.
"use strict";

function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") element.addEventListener(name, value);
        else element.setAttribute(name, value);
    }
    element.append(...children);
    return element;
}

const make = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const draw = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function makeMenu(label, choices, chosen, choose) {
    const select = make(
        "select",
        {change: () => choose(select.selectedIndex)},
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

// Each body of a table is one row, with any rows of detail under it. Cells with no value come last either way.
function sortBodies(bodies, column, isNumeric, direction) {
    const collator = new Intl.Collator("en", {numeric: true});
    const keyOf = body => {
        const cell = body.rows[0].cells[column];
        return (isNumeric ? cell?.dataset.value : cell?.textContent) || null;
    };
    bodies.sort((first, second) => {
        const a = keyOf(first),
            b = keyOf(second);
        if (a === null || b === null) return (a === null) - (b === null);
        return direction * (isNumeric ? a - b : collator.compare(a, b));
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
        sortBodies(bodies, heading.cellIndex, isNumeric, descends ? -1 : 1);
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

document.querySelectorAll("table").forEach(startTable);
