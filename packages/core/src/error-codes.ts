/** The input does not answer the prompt. Use `invalid_input` when no other code fits. */
const ANSWER_CODES = [
  "invalid_input",
  "invalid_choice",
  "invalid_integer",
  "invalid_number",
  "invalid_base",
  "empty_strand",
  "zero_value",
  "negative_weight",
  "limit_exceeded",
] as const;

export const SESSION_CODES = [
  "unknown_program",
  "program_fault",
  "invalid_options",
  "invalid_world",
  "invalid_save",
  "newer_save",
  "unknown_seat",
  "stale_prompt",
  "session_ended",
  "waiting",
] as const;

/** A file of sequences or numbers cannot be read. */
const DATA_CODES = [
  "unreadable_file",
  "binary_input",
  "unsupported_format",
  "invalid_record",
  "truncated_record",
  "quality_mismatch",
  "invalid_quality",
  "missing_base",
  "zero_count",
  "no_start_codon",
  "no_values",
  "uneven_row",
  "unclosed_quote",
  "ambiguous_number",
  "ambiguous_header",
  "ambiguous_row",
  "ambiguous_value",
  "ambiguous_separator",
  "ambiguous_wrapping",
  "mixed_decimal_marks",
  "unknown_column",
  "ambiguous_column",
  "unknown_sheet",
  "ambiguous_sheet",
] as const;

export const SERVER_CODES = [
  "unreachable",
  "invalid_link",
  "invalid_request",
  "token_required",
  "not_found",
  "method_not_allowed",
  "unknown_session",
  "unknown_code",
  "unknown_class",
  "unknown_student",
  "program_unavailable",
  "save_unavailable",
  "session_not_ended",
  "rematch_unavailable",
  "invitation_used",
  "class_closed",
  "student_removed",
  "rate_limited",
  "internal_error",
  "database_unavailable",
] as const;

/** Every `code` that a refusal can have. Once released, a code keeps its meaning. */
export const ERROR_CODES = /* @__PURE__ */ [ANSWER_CODES, SESSION_CODES, DATA_CODES, SERVER_CODES].flat();

export type ErrorCode = (typeof ERROR_CODES)[number];
