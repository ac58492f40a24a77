// The entry of the solver's worker threads, which run these by name.
export { hint } from './hint.ts';
export { review } from './review.ts';
export { slips } from './slips.ts';
