// Every word that the table reader knows. They are written in lower case, and match whatever a cell's case.

function list(words: string): string[] {
  return words.trim().split(/,\s+/);
}

/** Cells that mark a missing value, besides an empty one. */
export const MISSING_MARKS: ReadonlySet<string> = new Set(
  list(
    "na, n/a, n.a., #n/a, #na, <na>, nan, -nan, null, none, nil, \\n, ., .., ..., …, :, ?, -, --, ---, –, —",
  ),
);

/** Words in place of a value. They are not skipped unasked, since they may stand for 0. */
export const ABSENCES: ReadonlySet<string> = new Set(
  list("absent, abs, excused, ill, sick, missing, pending, tbd"),
);

/** Labels that mean a total or an average, and nothing else. */
export const TOTAL_WORDS: string[] =
  list(`total, totals, subtotal, sum, summe, zwischensumme, gesamt, gesamtsumme, insgesamt,
  somme, somma, summa, totale, totaal, razem, итого, всего, 合計, 小計, 合计, 总计, 합계`);
export const AVERAGE_WORDS: string[] = list(`mean, average, averages, avg, mittelwert, durchschnitt, moyenne,
  média, promedio, gemiddelde, średnia, среднее, 平均, 평균`);

/** Labels of summary rows, by the statistic that they may stand for. */
export const SUMMARY_WORDS = {
  sum: [...TOTAL_WORDS, ...list("all, overall, σ, suma, soma")],
  count: list(
    "count, total, all, n, number, pupils, students, number of pupils, number of students, anzahl, nombre, aantal, recuento",
  ),
  mean: [...AVERAGE_WORDS, ...list("all, overall, ø, schnitt, media")],
  median: list("median, médiane, mediana, mediaan, медиана, 中央値, 中位数"),
  deviation: list(`standard deviation, std dev, std deviation, st dev, stddev, stdev, stdevp, std, sd, s d,
    standardabweichung, écart type, desviación estándar, 標準偏差, 标准差`),
  standardError: list("standard error, sem"),
  variance: list("variance, var, varianz, varianza"),
  min: list("min, minimum, lowest, low, bottom, worst, mínimo, minimo"),
  max: list("max, maximum, highest, high, top, best, máximo, massimo"),
  range: list("range, spannweite"),
};

export type Statistic = keyof typeof SUMMARY_WORDS;

/** Labels of a gradebook's row of full marks. */
export const FULL_MARKS_LABELS: string[] = [
  ...list(
    "points possible, possible points, full marks, marks available, marks possible, out of, total possible",
  ),
  ...list("max, maximum").flatMap((word) =>
    list("mark, marks, points, score, scores, grade, possible").map((noun) => `${word} ${noun}`),
  ),
];

/** Labels that mean full marks or weights above a class, and may be data elsewhere. */
export const WEIGHT_LABELS: string[] = list("points, marks, weight, weights, weighting, pass mark");

/** Words in the heading of a key below a class, such as "Grade boundaries". */
export const KEY_HEADING_WORDS: string[] = list(
  "boundaries, boundary, thresholds, cutoffs, scale, grade, grades, grading",
);

/** What a row of units may hold without brackets. */
export const UNIT_WORDS: ReadonlySet<string> = new Set(
  list(`unit, units, %, °c, °f, mm, cm, m, km, mg, g, kg, ml, l, ms, s, sec, min, h, m/s, km/h, hz, v, pa, ppm,
  days, years, marks, points, $, £, €`),
);

/** Labels of summary rows whose value Parlor does not work out. */
export const UNCHECKED_SUMMARY_WORDS: string[] = [
  ...list("mode, lower quartile, upper quartile, iqr, pass rate, pass mark"),
  ...FULL_MARKS_LABELS,
];

/** Words that may stand around a summary word, as in "Overall average" or "Highest score". */
export const QUALIFIERS: ReadonlySet<string> = new Set(
  list(`grand, overall, class, course, group, column, sample, population, sub,
  score, scores, mark, marks, grade, value, students, all, for, of, the`),
);

/** Summary labels that may be people's names or categories, in the pairs that a summary uses them in. */
export const NAME_PAIRS: [string, string][] = [
  ["max", "min"],
  ["high", "low"],
  ["top", "bottom"],
  ["best", "worst"],
  ["massimo", "minimo"],
  ["máximo", "mínimo"],
];

/** All the summary labels that may be names, and whose values often follow by chance. */
export const NAME_LABELS: string[] = [...NAME_PAIRS.flat(), ...list("n, number, pupils, students, sem")];

/** Summary labels that are also ordinary words or codes, such as SD for South Dakota. */
export const WORD_LABELS: string[] = list(
  "all, overall, suma, soma, σ, ø, schnitt, media, sd, s d, std, var, range",
);

/** Names for a column that only numbers its rows. */
export const ID_NAMES: string[] = list(
  "#, id, no, no., nr, index, row, bib, roll, roll no, student id, student number, candidate, candidate number",
);

/** Names for a column that tells its rows apart. A row that begins with one is likely to be a header. */
export const KEY_NAMES: string[] = [
  ...ID_NAMES,
  ...list(
    "number, rank, name, student, pupil, subject, country, sample, item, trial, run, day, week, month, year, date, time",
  ),
];

/** Currencies that are written in letters before the amount. */
export const CURRENCY_CODES: string[] = list("usd, eur, gbp, chf, jpy, cad, aud, inr, kr, rs");

/** Words before a number that is not exact, as in "about 1250". */
export const HEDGES: string[] = list(
  "about, approx, approximately, around, c, ca, circa, over, under, nearly, roughly",
);
