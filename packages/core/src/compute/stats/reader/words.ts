// Every word that the table reader knows. All are in lower case, and are matched whatever a cell's case.

/** Cells that mark a missing value, besides an empty one. */
export const MISSING_MARKS: ReadonlySet<string> = new Set([
  ...["na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "none", "nil", "\\n"],
  ...[".", "..", "...", "…", ":", "?", "-", "--", "---", "–", "—"],
]);

/** Words in place of a value. They are not skipped unasked, since they may stand for 0, but they name no column. */
export const ABSENCES: ReadonlySet<string> = new Set([
  "absent",
  "abs",
  "excused",
  "ill",
  "sick",
  "missing",
  "pending",
  "tbd",
]);

export type Statistic =
  "sum" | "count" | "mean" | "median" | "deviation" | "variance" | "min" | "max" | "range";

/** Labels of summary rows, by the statistic that they may stand for. */
export const SUMMARY_WORDS: Record<Statistic, string[]> = {
  sum: [
    ...["total", "totals", "subtotal", "sum", "all", "overall", "σ", "summe", "gesamt", "gesamtsumme"],
    ...["insgesamt", "somme", "suma", "soma", "somma", "summa", "totale", "totaal", "razem", "итого"],
    ...["всего", "合計", "合计", "总计", "합계"],
  ],
  count: ["count", "total", "all", "anzahl", "nombre", "aantal", "recuento"],
  mean: [
    ...["mean", "average", "averages", "avg", "all", "overall", "ø", "mittelwert", "durchschnitt", "schnitt"],
    ...["moyenne", "media", "média", "promedio", "gemiddelde", "średnia", "среднее", "平均", "평균"],
  ],
  median: ["median", "médiane", "mediana", "mediaan", "медиана", "中央値", "中位数"],
  deviation: [
    ...["standard deviation", "std dev", "std deviation", "st dev", "stddev", "stdev", "stdevp", "std", "sd"],
    ...["s d", "standardabweichung", "écart type", "desviación estándar", "標準偏差", "标准差"],
  ],
  variance: ["variance", "var", "varianz", "varianza"],
  min: ["min", "minimum", "lowest", "mínimo", "minimo"],
  max: ["max", "maximum", "highest", "máximo", "massimo"],
  range: ["range", "spannweite"],
};

/** Labels of summary rows whose value Parlor does not work out. They go only beside rows that it does. */
export const OTHER_SUMMARY_WORDS: ReadonlySet<string> = new Set([
  ...["mode", "lower quartile", "upper quartile", "iqr", "standard error", "sem"],
]);

/** Words that may stand around a summary word, as in "Overall average" or "Highest score". */
export const QUALIFIERS: ReadonlySet<string> = new Set([
  ...["grand", "overall", "class", "course", "group", "column", "sample", "population", "sub"],
  ...["score", "scores", "mark", "marks", "grade", "value", "students"],
]);

/** A last row with one of these labels, perhaps after "Grand", goes whatever its value. */
export const TOTAL_WORDS: readonly string[] = ["total", "totals", "sum", "mean", "average"];

/** A label that begins with one of these gets a note wherever it is, as "Total sales" does. */
export const DOUBTFUL_STARTS: readonly string[] = [
  ...TOTAL_WORDS,
  ...[
    "subtotal",
    "sub total",
    "sub-total",
    "grand total",
    "class average",
    "avg",
    "overall",
    "median",
    "summe",
  ],
];

/** Summary words that are people's names too. */
export const GIVEN_NAMES: ReadonlySet<string> = new Set(["max", "min", "massimo", "máximo", "suma", "soma"]);

/** Labels of a gradebook's row of full marks. */
export const FULL_MARKS_LABELS: ReadonlySet<string> = new Set([
  ...["points possible", "possible points", "max points", "maximum points", "max marks", "maximum marks"],
  ...["full marks", "marks available", "out of", "max possible", "maximum possible"],
]);

/** Names for a column that identifies rows. A header that begins with one has no row names beside it. */
export const IDENTIFIER_NAMES: ReadonlySet<string> = new Set([
  ...["#", "id", "no", "nr", "number", "index", "row", "rank", "name", "student", "subject", "sample"],
  ...["item", "trial", "run", "day", "week", "month", "year", "date", "time"],
]);

/** Currencies that are written in letters before the amount. */
export const CURRENCY_CODES: readonly string[] = [
  "usd",
  "eur",
  "gbp",
  "chf",
  "jpy",
  "cad",
  "aud",
  "inr",
  "kr",
  "rs",
];

/** Words before a number that is not exact, as in "about 1250". */
export const HEDGES: readonly string[] = [
  ...["about", "approx", "approximately", "around", "c", "ca", "circa", "over", "under", "nearly", "roughly"],
];
