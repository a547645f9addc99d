// Closed lists, so that what an analysis asks for and what a certificate proves never differ by a spelling.
export const REQUIRED_TOPICS = [
  'prevention',
  'manual_handling',
  'work_at_height',
  'electrical',
  'noise',
  'rigging',
  'lifting_platforms',
  'fire',
  'first_aid',
  'road_safety',
] as const;

export const REQUIRED_EQUIPMENT = [
  'helmet',
  'footwear',
  'gloves',
  'insulating_gloves',
  'hearing',
  'eyes',
  'harness',
  'high_visibility',
  'respiratory',
] as const;

/** `other` can be recorded but never required: it would prove nothing. */
export const TOPICS = [...REQUIRED_TOPICS, 'other'] as const;
export const EQUIPMENT = [...REQUIRED_EQUIPMENT, 'other'] as const;

export type Topic = (typeof TOPICS)[number];
export type Equipment = (typeof EQUIPMENT)[number];
