import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{createHash as s}from"node:crypto";var r=t=>s("sha256").update(t).digest("hex");export{r as a};
