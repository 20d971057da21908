// The game: tap a number, an operator and another number, or type the whole answer.

import { html, type TemplateResult } from "lit-html";
import type { TwentyFourGame, TwentyFourSolutions } from "#wasm";
import { solve } from "../../engine/engine.js";
import { explain, isRefusal } from "../../engine/refusal.js";
import { menu } from "../../kit/drawing/buttons.js";
import { keyed } from "../../kit/drawing/directives.js";
import { inlineMark } from "../../kit/drawing/marks.js";
import { Spotlight } from "../../kit/drawing/spotlight.js";
import { type Game, gameButtons, gameKey, gameShortcuts } from "../../kit/drawing/stages.js";
import type { Messages } from "../../kit/messages/index.js";
import type { Host, Stage } from "../../kit/stage.js";
import { drawTile, printed } from "./cards.js";
import { drawSolutions, drawWorking, operationText, stepText } from "./formula.js";
import { PAGE } from "./solve.js";
import { wordsIn } from "./words.js";

const PLACES = "abcdef";
const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const INPUT_METHOD_KEY = 229;

/** What is said in answer to the player, until the next move. */
interface Note {
  say(text: Messages): string;
  wrong?: boolean;
  /** The move that a hint proposes. */
  move?: string;
}

export class Play implements Stage, Game {
  #game: TwentyFourGame | undefined;
  /** Once the game is won, the distinct solutions that the player's is not. */
  #others: TwentyFourSolutions | undefined;
  /** The move so far: a place, and then an operator. */
  #begun = "";
  /** Whether the number in hand is the latest result, which the player has not picked. */
  #isCarried = false;
  #note: Note | undefined;
  #typed = "";
  readonly #spotlight = new Spotlight<"note" | "cards">();

  constructor(private readonly host: Host) {}

  async update(signal: AbortSignal): Promise<void> {
    const { host } = this;
    const input = host.input();
    const seed = host.attribute("seed");
    if (seed !== undefined || input.cards === undefined) return host.set(await this.#dealt(signal, seed));
    const game = await solve(signal, "twentyFourReplay", input, host.attribute("moves") ?? "");
    const others = game.won
      ? await solve(signal, "twentyFourSolutions", { ...input, limit: PAGE }, game.moves)
      : undefined;
    const earlier = this.#game;
    if (String(game.cards) !== String(earlier?.cards)) this.#typed = "";
    this.#game = game;
    this.#others = others;
    this.#note = undefined;
    // The latest result stays in hand, since the next move most often starts from it.
    this.#begun = this.#isOver(game) ? "" : game.moves.slice(-1);
    this.#isCarried = true;
    const latest = game.steps.at(-1);
    if (earlier) host.announce(`${latest ? stepText(latest) : game.cards.join(", ")}. ${this.#status(game)}`);
  }

  #isOver({ steps, cards }: TwentyFourGame): boolean {
    return steps.length === cards.length - 1;
  }

  #status(game: TwentyFourGame): string {
    const words = wordsIn(this.host.text);
    const target = printed(game.target);
    if (game.won) return words.won(target);
    return this.#isOver(game) ? words.missed(printed(game.steps.at(-1)?.value), target) : words.goal(target);
  }

  #tell(note: Note): void {
    this.#note = note;
    this.#spotlight.turnTo("note");
    this.host.announce(note.say(this.host.text));
  }

  /** Takes the moves that `work` arrives at, or says what is wrong with them. */
  #try(work: (signal: AbortSignal) => Promise<string>): Promise<void> {
    return this.host.attempt(async (signal) => {
      try {
        this.host.set({ moves: await work(signal) });
      } catch (thrown) {
        if (!isRefusal(thrown)) throw thrown;
        this.#tell({
          say: (text) => explain(text.faults, thrown, wordsIn(text).parameters.expression),
          wrong: true,
        });
      }
    });
  }

  async #pickPlace(index: number): Promise<void> {
    const [game, place] = [this.#game, PLACES.charAt(index)];
    if (!game?.places[index] || this.#isOver(game)) return;
    if (this.#begun.length === 2 && !this.#begun.startsWith(place)) {
      const moves = `${game.moves} ${this.#begun}${place}`;
      return this.#try(
        async (signal) => (await solve(signal, "twentyFourReplay", this.host.input(), moves)).moves,
      );
    }
    // Picking a number again puts it down, but only if it was the player who picked it up.
    if (!this.#begun.startsWith(place)) this.#begun = place;
    else if (!this.#isCarried) this.#begun = "";
    this.#isCarried = false;
    this.host.redraw();
  }

  #pickOperator(operator: string): void {
    if (this.#begun) this.#begun = this.#begun[0] + operator;
    else if (this.#game && !this.#isOver(this.#game))
      this.#tell({ say: (text) => wordsIn(text).numberFirst });
    this.host.redraw();
  }

  undo(): void {
    this.host.set({ moves: this.#game?.moves.slice(0, -"a+b ".length) || undefined });
  }

  restart(): void {
    this.host.set({ moves: undefined });
  }

  /** The attributes of a new hand. Once it is dealt its cards say it all, to a link and to the other modes. */
  async #dealt(signal: AbortSignal, seed?: string | number, difficulty = this.host.attribute("difficulty")) {
    const cards = await solve(signal, "twentyFourDeal", {
      target: this.host.input().target,
      difficulty,
      seed,
    });
    return { cards: cards.join(" "), difficulty, seed: undefined };
  }

  #deal = (difficulty?: string) =>
    this.host.inTurn(() =>
      this.host.attempt(async (signal) => {
        const seed = Math.floor(Math.random() * 2 ** 32);
        const dealt = await this.#dealt(signal, seed, difficulty);
        this.#spotlight.turnTo("cards");
        this.host.set({ ...dealt, moves: undefined });
      }),
    );

  #check = () =>
    this.host.inTurn(() =>
      this.#try((signal) =>
        solve(signal, "twentyFourCheck", { ...this.host.input(), expression: this.#typed }),
      ),
    );

  async hint(): Promise<void> {
    const game = this.#game;
    if (!game || game.won) return;
    await this.host.attempt(async (signal) => {
      const move = await solve(signal, "twentyFourHint", this.host.input(), game.moves);
      const target = printed(game.target);
      if (!move) {
        const cause = game.solvable ? "deadEnd" : "impossible";
        return this.#tell({ say: (text) => wordsIn(text)[cause](target), wrong: true });
      }
      const at = (index: number) => game.places[PLACES.indexOf(move.charAt(index))];
      const operation = operationText(at(0), SIGNS[move.charAt(1)], at(2));
      this.#begun = "";
      this.#tell({ say: (text) => wordsIn(text).tryThis(operation), move });
    });
  }

  key({ key }: KeyboardEvent): boolean {
    if (/^[1-6]$/.test(key)) this.host.inTurn(() => this.#pickPlace(Number(key) - 1));
    else if (key in SIGNS) this.host.inTurn(() => this.#pickOperator(key));
    else if (key === "n") this.#deal();
    else return gameKey(this.host, this, key);
    return true;
  }

  shortcuts(): [string, string][] {
    const words = wordsIn(this.host.text);
    return gameShortcuts(this.host.text, [
      ["1–6", words.pickNumber],
      ["+ - * /", words.pickOperator],
      ["N", words.deal],
    ]);
  }

  render(): TemplateResult {
    const game = this.#game;
    if (!game) return html`<div class="split"></div>`;
    return html`
      <div class="split">
        <div class="pane twenty-four-table">${this.#drawTable(game)}</div>
        <div class="pane">${this.#drawProgress(game)}${this.#drawAnswerAndDeal()}</div>
      </div>`;
  }

  #drawTable(game: TwentyFourGame): TemplateResult {
    const words = wordsIn(this.host.text);
    const over = this.#isOver(game);
    const hinted = (symbol: string) => (this.#note?.move?.includes(symbol) ? "hinted" : "");
    const places = game.places.map((term, index) => {
      const place = PLACES.charAt(index);
      const held = this.#begun.startsWith(place);
      const ending = game.won ? "solution" : "pruned";
      return html`
        <button aria-label=${term ? printed(term.value) : words.emptyPlace} aria-pressed=${held}
          aria-disabled=${!term || over} @click=${() => this.host.inTurn(() => this.#pickPlace(index))}>
          ${drawTile(term, term && over ? ending : held ? "current" : hinted(place))}
        </button>`;
    });
    const operators = Object.entries(SIGNS).map(
      ([operator, sign], index) => html`
        <button class=${hinted(operator)} aria-label=${words.operators[index] ?? sign} aria-disabled=${over}
          aria-pressed=${this.#begun[1] === operator} @click=${() => this.host.inTurn(() => this.#pickOperator(operator))}>${sign}</button>`,
    );
    return html`
      <div class="twenty-four-places ${places.length > 4 || places.length === 3 ? "wide" : ""}" role="group"
        aria-label=${words.pickNumber} ${this.#spotlight.mark("cards")}>${places}</div>
      <div class="twenty-four-operators" role="group" aria-label=${words.pickOperator}>${operators}</div>
      <div class="row">${gameButtons(this.host, this, { hint: !game.won, undo: game.moves, restart: game.moves })}</div>`;
  }

  #drawProgress(game: TwentyFourGame): TemplateResult {
    const { text } = this.host;
    const words = wordsIn(text);
    const [note, others] = [this.#note, this.#others];
    const over = this.#isOver(game);
    const standing = others
      ? words.others(others.count, others.solutions.length)
      : over
        ? words.tryAgain
        : game.solvable
          ? words.howToPlay
          : words.impossible(printed(game.target));
    return html`
      <p class="answer">${over ? inlineMark(game.won ? "solution" : "pruned") : ""} ${this.#status(game)}</p>
      ${drawWorking(game.steps, game.cards.length - 1 - game.steps.length)}
      <p class=${note ? `twenty-four-note ${note.wrong ? "wrong" : ""}` : "muted"} ${this.#spotlight.mark("note")}>${note?.say(text) ?? standing}</p>
      ${others?.count ? keyed(others, drawSolutions(others.solutions, words.solutions)) : ""}`;
  }

  #drawAnswerAndDeal(): TemplateResult {
    const words = wordsIn(this.host.text);
    const type = (event: Event) => {
      this.#typed = (event.target as HTMLInputElement).value;
      if (!(event as InputEvent).isComposing) this.host.redraw();
    };
    const enter = (event: KeyboardEvent) => {
      // Safari ends composing before it sends the Enter that ended it, which only this code gives away.
      const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
      if (event.key === "Enter" && !isComposing) this.#check();
    };
    const difficulty = this.host.attribute("difficulty")?.trim().toLowerCase() || "easy";
    return html`
      <div class="row twenty-four-typing">
        <input aria-label=${words.typeAnswer} placeholder=${words.typeAnswer} .value=${this.#typed}
          autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done"
          @input=${type} @compositionend=${type} @keydown=${enter}>
        <button @click=${this.#check}>${words.check}</button>
      </div>
      <div class="row">
        <button class="primary" @click=${() => this.#deal()}>${words.deal}</button>
        ${menu(words.difficulty, Object.entries(words.difficulties), difficulty, this.#deal)}
      </div>`;
  }
}
