// Every page has these, since sending a form can turn it into any other. All work without them.

import "./boggle.js";
import "./forms.js";
import "./meanings.js";
import "./play.js";
import { start } from "./screen.js";

start();
