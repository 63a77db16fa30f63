// Steps through every film of a page, and gives the sentences that the picture or the tables belie.
// The body of a function that a browser's driver calls with the number of steps, and how many locks a film
// may show beside the one that it describes.
const [steps, otherLocks] = arguments;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const texts = (selector, within) => all(selector, within).map(found => found.textContent);
const faults = new Set();
const seen = {};

function checkMoment(film, fault, count) {
    const boxes = all(".cpu", film),
        tally = texts(".tally li", film)[1] ?? "";
    const [, spinning] = tally.match(/Spinning on any lock: (\d+)/) ?? [];
    if (spinning && Number(spinning) !== all(".cpu.spin", film).length) fault(tally);
    const [, holder] = tally.match(/is held by CPU (\d+)/) ?? [];
    if (holder && !boxes[holder].matches(".hold")) fault(`${tally} It is drawn as ${boxes[holder].className}`);
    if (/is free|handed over|transactions? inside/.test(tally) && all(".cpu.hold", film).length > otherLocks)
        fault(tally);
    if (/ is free/.test(tally)) count("free");
    if (/readers? inside/.test(tally)) count("readers");
    if (/off its CPU/.test(tally)) count("asleep");
    const now = document.querySelector(".player output").textContent;
    const [, time, cpu, words] = texts(".told li", film)[0].match(/^(.*? ns): CPU (\d+) (.*)/) ?? [];
    if (time !== now) return;
    count("told");
    if (words.startsWith("spins") && !boxes[cpu].matches(".spin")) fault(words);
    if (words.endsWith(`for CPU ${cpu}`) || words.match(/from CPU (\d+)/)?.[1] === cpu) fault(`CPU ${cpu} ${words}`);
}

// No line leaves a CPU while it is still on its way there.
function checkFlights({events, singleLines}, fault) {
    for (const [arrival, , , line, instance, , from, left] of events)
        if (singleLines[line] && instance >= 0 && from >= 0 && arrival > 0)
            for (const [come, cpu, , other, place, , source, sent] of events)
                if (cpu === from && other === line && place === instance && source >= 0 && sent < left && left < come)
                    if (come < arrival) fault(`a line leaves CPU ${from} before it has come`);
}

function checkNames([before, after], fault) {
    const named = film => texts(".lines li", film).map(line => line.match(/^(\w) is (.*?): /).slice(1));
    const heading = all("h3").find(title => title.textContent.startsWith("Cachelines"));
    const rows = heading ? texts("td:first-child", heading.nextElementSibling) : [];
    for (const [letter, name] of named(before)) {
        if (heading && !name.startsWith("any queue node") && !rows.includes(name)) fault(`${name} is in no table`);
        for (const [otherLetter, otherName] of after ? named(after) : [])
            if ((letter === otherLetter) !== (name === otherName)) fault(`${name} is ${letter}, ${otherName} ${otherLetter}`);
    }
}

const {films} = JSON.parse(document.querySelector(".player").dataset.content);
const [, menu] = all(".player select");
for (let change = 0; change < (menu?.length ?? 1); change++) {
    if (menu) {
        menu.selectedIndex = change;
        menu.dispatchEvent(new Event("change"));
    }
    const content = films[change + 1] ?? films[0],
        panes = films.length > 1 ? all(".film") : all(".player");
    const counts = (seen[content.name] = {notes: content.notes.join(" ")});
    const fault = words => faults.add(`${content.name}: ${words}`);
    const slider = document.querySelector(".player input");
    slider.value = 0;
    slider.dispatchEvent(new Event("input"));
    checkNames(panes, fault);
    checkFlights(content, fault);
    for (let step = 0; step < steps; step++) {
        document.querySelector(".step").click();
        checkMoment(panes.at(-1), fault, what => (counts[what] = (counts[what] ?? 0) + 1));
    }
}
return {faults: [...faults], seen};
