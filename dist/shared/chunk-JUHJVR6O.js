import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
var t=s=>s!=="HEAD"&&!/^$|^[-/]|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|[/.]$/.test(s),r=s=>s==="HEAD"?s:`refs/heads/${s}`;export{t as a,r as b};
