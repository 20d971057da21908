import type { TemplateResult } from "lit-html";

/** What a panel shows. The lane gives it a box, and a heading or a tab. */
export interface Pane {
  body: TemplateResult;
  /** Buttons or a short remark, beside the heading. */
  tools?: TemplateResult;
}
