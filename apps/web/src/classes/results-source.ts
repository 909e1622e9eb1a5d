import type { UntimedAnswer } from "@parlor/core/classroom";
import type { HomeworkResults } from "@parlor/core/classroom/homework";
import type { Result } from "@parlor/core/engine";

export type Answer = UntimedAnswer & { at?: string };

/** What the results screen shows and changes: a class on the server, or a homework in this browser. */
export interface ResultsSource {
  kind: "class" | "homework";
  results: HomeworkResults & { title: string | null; length: number; each?: number | null | undefined };
  /** Any link on the site that students use. */
  link: string;
  answers(id: string, after: number): Promise<Result<{ answers: Answer[]; more: boolean }>>;
  renameStudent(id: string, name: string): Promise<Result<unknown>>;
  removeStudent(id: string): Promise<Result<unknown>>;
}

/** What each part of the results screen is given. */
export interface ResultsPartProps {
  source: ResultsSource;
  /** Shows a student's answers. */
  onOpen(id: string): void;
}
