export const COMMENT_FIELDS = { text: { kind: 'longText', required: true, max: 2_000 } } as const;

export interface BookingComment {
  id: number;
  at: string;
  text: string;
  authorId: number;
  authorName: string;
}
