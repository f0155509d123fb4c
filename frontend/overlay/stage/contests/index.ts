// One chunk, which ../contest-parts.tsx fetches.
import './contests.css';

export { Celebration } from './celebration';
export { Milestones } from './milestones';
export { PollPart } from './poll-part';
export { RoundPart } from './round-part';
