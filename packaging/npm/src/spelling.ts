// Keys that an object should not have, and what was probably meant.

function editDistance(from: string, to: string): number {
    let above = Array.from({ length: to.length + 1 }, (_, column) => column);
    for (const letter of from) {
        const row = [above[0]! + 1];
        for (let i = 0; i < to.length; i++)
            row.push(Math.min(row[i]! + 1, above[i + 1]! + 1, above[i]! + Number(letter !== to[i])));
        above = row;
    }
    return above[to.length]!;
}

function lettersOf(name: string): string {
    return name.toLowerCase().replace(/[-_]/g, "");
}

function closest(word: string, names: readonly string[]): string | undefined {
    const distances = names.map((name) => editDistance(lettersOf(word), lettersOf(name)));
    const least = Math.min(...distances);
    return least <= Math.ceil(word.length / 3) ? names[distances.indexOf(least)] : undefined;
}

export function refuseUnknownKeys(object: object, name: string, keys: readonly string[]): void {
    const unknown = Object.keys(object).find((key) => !keys.includes(key));
    if (unknown === undefined) return;
    const meant = closest(unknown, keys);
    const hint = meant ? `did you mean '${meant}'?` : `expected one of ${keys.join(", ")}`;
    throw new TypeError(`tinge-wgsl: unknown key ${JSON.stringify(unknown)} in ${name}; ${hint}`);
}
