// Every page works without these scripts.

import "./boggle.js";
import "./forms.js";
import "./meanings.js";
import "./play.js";
import { start } from "./screen.js";

start();
