import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
var n=t=>({severity:"problem",text:t}),o=t=>({severity:"note",text:t}),r=t=>new Intl.ListFormat("en-GB",{type:"disjunction"}).format(t.map(e=>`\`${e}\``));export{n as a,o as b,r as c};
