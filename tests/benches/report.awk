# Makes the table that scripts/bench prints. `other` names the commit that is compared with, if any.
# A line of input is one round's figure: side, section, name, value, which way is better, and target.

BEGIN { FS = "\t" }

{
    figure = $2 FS $3
    if (!(figure in better)) {
        figures[++figure_count] = figure
        better[figure] = $5
        if (length($3) > width) width = length($3)
    }
    if ($1 == "this") target[figure] = $6
    # Keeps each side's values in rising order.
    key = $1 FS figure
    for (i = ++count[key]; i > 1 && values[key, i - 1] > $4 + 0; i--) values[key, i] = values[key, i - 1]
    values[key, i] = $4 + 0
}

function least(key) { return values[key, 1] }

function most(key) { return values[key, count[key]] }

function median(key) {
    return (values[key, int((count[key] + 1) / 2)] + values[key, int(count[key] / 2) + 1]) / 2
}

function rounded(value) {
    return sprintf(value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : value >= 1 ? "%.2f" : "%.3f", value)
}

function columns(value, spread) { return sprintf(" %9s %6s", value, spread) }

# One side's median, and the range of its rounds as a share of that.
function side(key,    spread) {
    if (!count[key]) return columns("-", "")
    spread = "-"
    if (count[key] > 1 && median(key) > 0) spread = sprintf("%.0f%%", 100 * (most(key) - least(key)) / median(key))
    return columns(rounded(median(key)), spread)
}

# The ratio of the medians, and a word if every round of one side beat every round of the other.
function comparison(ours, theirs, wants_lower,    ratio, word) {
    if (!count[ours] || !count[theirs]) return sprintf(" %6s %-6s", "-", "")
    ratio = median(ours) >= 0 && median(theirs) > 0 ? sprintf("%.2f", median(ours) / median(theirs)) : "-"
    if (count[ours] > 1 && count[theirs] > 1) {
        if (most(ours) < least(theirs)) word = wants_lower ? "better" : "WORSE"
        if (least(ours) > most(theirs)) word = wants_lower ? "WORSE" : "better"
    }
    return sprintf(" %6s %-6s", ratio, word)
}

function verdict(value, goal, wants_lower,    is_met) {
    is_met = wants_lower ? value <= goal + 0 : value >= goal + 0
    return sprintf("  at %s %s: %s", wants_lower ? "most" : "least", goal, is_met ? "met" : "MISSED")
}

END {
    for (n = 1; n <= figure_count; n++) {
        figure = figures[n]
        split(figure, part, FS)
        if (part[1] != section) {
            section = part[1]
            line = sprintf("\n%-" (width + 2) "s", section) columns("this", "spread")
            print line (other == "" ? "" : columns(other, "spread") "  ratio")
        }
        ours = "this" FS figure
        theirs = "other" FS figure
        wants_lower = better[figure] == "lower"
        line = sprintf("  %-" width "s", part[2]) side(ours)
        if (other != "") line = line side(theirs) comparison(ours, theirs, wants_lower)
        if (target[figure] != "") line = line verdict(median(ours), target[figure], wants_lower)
        sub(/ +$/, "", line)
        print line
    }
}
