/** A whole number, or text such as `"1,000,000"` or `"1e9+7"`. */
export type Whole = number | bigint | string;

/** An array, or text such as `"3 3 8 8"`. */
export type Wholes = readonly Whole[] | string;

/** A part of a list. */
export interface Paging {
  /** The 0-based place of the first item. Past the end, the list is empty. */
  from?: Whole;
  /** The most items to return. Without it the list is whole, or refused as too long. */
  limit?: Whole;
}

/** A `Uint8Array` that a `Blob` or `Response` accepts, spelled so that TypeScript before 5.7 reads it too. */
export type Bytes = ReturnType<typeof Uint8Array.of>;
