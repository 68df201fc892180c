// A static site's /embed.js.
import { defineTag } from "../embed/tag";

defineTag("language");
