import './v8-flags.js';
import './main.js';
