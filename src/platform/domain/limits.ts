export const MAX_JSON_BYTES = 1024 * 1024;
export const MAX_FILE_BYTES = 20 * 1024 * 1024;
/** The largest phone cameras give 16,384 × 12,288, which is 201.3. */
export const MAX_PICTURE_MEGAPIXELS = 210;
export const MAX_PAGE_ROWS = 500;
export const MAX_CHILD_ROWS = 200;
/** 99,999,999.99 €: sums over millions of rows stay exact in a double. */
export const MAX_CENTS = 9_999_999_999;
export const MAX_ID = 2_147_483_647;
export const MIN_PASSWORD_LENGTH = 8;
export const CODE_LENGTH = 8;
export const SESSION_MS = 14_400_000;
