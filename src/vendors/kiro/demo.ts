import { reviewDemo as reviewDemoOf } from '../../review/demo.js';
import { kiro } from './vendor.js';

export const reviewDemo = () => reviewDemoOf(kiro);
