import type { ClassKey, ClassResults, StudentAnswers } from "@parlor/core/protocol";
import type { Result } from "@parlor/core/result";
import { type Call, fetchJson, fetchNothing, fetchText } from "./http.ts";
import { type ConnectionStatus, follow } from "./stream.ts";

/** A class, as its host sees it. */
export interface Classroom {
  results(): Promise<Result<ClassResults>>;
  /** The results for a spreadsheet, byte-order mark included. */
  csv(): Promise<Result<string>>;
  /** Every answer, one to a row, for a spreadsheet. */
  answersCsv(): Promise<Result<string>>;
  /** A page of one student's answers, from the first or after that many. */
  answers(id: string, after?: number): Promise<Result<StudentAnswers>>;
  /** Calls a listener with the whole results, now and at each change. Returns an unsubscribe function. */
  watch(listener: (results: ClassResults) => void, onStatus?: (status: ConnectionStatus) => void): () => void;
  /** Closes the class to joins and answers, or opens it again. */
  setOpen(open: boolean): Promise<Result<ClassResults>>;
  /** Deletes the class, with all its data. */
  delete(): Promise<Result<void>>;
  renameStudent(id: string, name: string): Promise<Result<ClassResults>>;
  removeStudent(id: string): Promise<Result<void>>;
}

export function classroom(server: string, { code, token }: ClassKey): Classroom {
  function call(path: string): Call {
    return { server, token, path: `/classes/${encodeURIComponent(code)}${path}` };
  }

  function student(id: string, query = ""): Call {
    return call(`/students/${encodeURIComponent(id)}${query}`);
  }

  function fetchResults(request: Call): Promise<Result<ClassResults>> {
    return fetchJson<ClassResults>(request, "students");
  }

  return {
    results: () => fetchResults(call("/results")),
    csv: () => fetchText(call("/results.csv"), "text/csv"),
    answersCsv: () => fetchText(call("/answers.csv"), "text/csv"),
    answers: (id, after = 0) => fetchJson<StudentAnswers>(student(id, `?after=${after}`), "answers"),
    setOpen: (open) => fetchResults({ ...call(""), method: "PATCH", body: { open } }),
    delete: () => fetchNothing({ ...call(""), method: "DELETE" }),
    renameStudent: (id, name) => fetchResults({ ...student(id), method: "PATCH", body: { name } }),
    removeStudent: (id) => fetchNothing({ ...student(id), method: "DELETE" }),

    watch(listener, onStatus = () => {}) {
      onStatus({ state: "connecting" });
      return follow({ call: () => call("/stream"), onMessage: listener, onStatus });
    },
  };
}
