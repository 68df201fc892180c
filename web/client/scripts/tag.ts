// A server's /embed.js.
import { defineTag } from "../embed/tag";

defineTag("lang");
