// Expressions, typeset with real fractions or written on one line.
import { html, type TemplateResult } from "lit-html";
import type { Term, TwentyFourSolution } from "#wasm";
import { printed } from "./cards.js";

type Content = TemplateResult | string;

function fraction(top: Content, bottom: Content): TemplateResult {
  return html`<span class="twenty-four-fraction"><span>${top}</span><span>${bottom}</span></span>`;
}

function bracketed(inside: Content): TemplateResult {
  return html`<span class="twenty-four-brackets">${inside}</span>`;
}

function sign(symbol: string | undefined): TemplateResult {
  return html`<span class="twenty-four-sign">${symbol}</span>`;
}

function typeset(term: Term): Content {
  const [left, right] = term.operands;
  if (!left || !right) return printed(term.value);
  if (term.sign === "÷") return fraction(typeset(left), typeset(right));
  const operand = (side: Term, binds: boolean) =>
    binds && (side.sign === "+" || side.sign === "−") ? bracketed(typeset(side)) : typeset(side);
  return html`${operand(left, term.sign === "×")}${sign(term.sign)}${operand(right, term.sign !== "+")}`;
}

function number(value = ""): Content {
  const [top = "", bottom] = value.replace("-", "").split("/");
  return html`${value.startsWith("-") ? "−" : ""}${bottom ? fraction(top, bottom) : top}`;
}

function formula(spoken: string, content: Content): TemplateResult {
  return html`<span class="twenty-four-formula" role="img" aria-label=${spoken}>${content}</span>`;
}

/** Two numbers and their sign, as in `8 ÷ (1/3)`. */
export function operationText(left: Term | undefined, symbol = "", right: Term | undefined): string {
  const second = printed(right?.value);
  const needsBrackets = second.startsWith("−") || (symbol === "÷" && second.includes("/"));
  return `${printed(left?.value)} ${symbol} ${needsBrackets ? `(${second})` : second}`;
}

/** The last operation of a term, with its result. */
export function stepText({ operands: [left, right], sign, value }: Term): string {
  return `${operationText(left, sign, right)} = ${printed(value)}`;
}

/** The whole of a term with every bracket, and a box for each operator yet to be chosen. */
export function expressionText(term: Term, outermost = true): string {
  if (!term.operands.length) return printed(term.value);
  const text = term.operands.map((side) => expressionText(side, false)).join(` ${term.sign ?? "□"} `);
  return outermost ? text : `(${text})`;
}

/** A term's operations, each after those that it needs. */
export function operationsOf(term: Term): Term[] {
  return term.operands.length ? [...term.operands.flatMap(operationsOf), term] : [];
}

/** `toCome` blanks stand for the steps not yet taken. */
export function drawWorking(steps: Term[], toCome = 0): TemplateResult {
  const drawStep = (step: Term) => {
    const [left, right] = step.operands.map(({ value }) => value);
    const second = right?.startsWith("-") ? bracketed(number(right)) : number(right);
    const content = html`${number(left)}${sign(step.sign)}${second}${sign("=")}<b>${number(step.value)}</b>`;
    return html`<li>${formula(stepText(step), content)}</li>`;
  };
  const blanks = Array(toCome).fill(html`<li class="blank" aria-hidden="true"></li>`);
  return html`<ol class="twenty-four-working">${steps.map(drawStep)}${blanks}</ol>`;
}

export function drawSolutions(solutions: TwentyFourSolution[], label: string): TemplateResult {
  const drawSolution = ({ text, term }: TwentyFourSolution) => html`
    <li>
      ${formula(`${text} = ${term.value}`, html`${typeset(term)}${sign("=")}${printed(term.value)}`)}
      ${drawWorking(operationsOf(term))}
    </li>`;
  return html`<ol class="twenty-four-solutions scrolls" tabindex="0" aria-label=${label}>${solutions.map(drawSolution)}</ol>`;
}
