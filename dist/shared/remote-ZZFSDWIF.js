import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{a,b}from"./chunk-BFOUUTLJ.js";import"./chunk-5VT5DA2K.js";import"./chunk-CXRQH533.js";import"./chunk-O64OIRW2.js";import"./chunk-X67X6P7K.js";import"./chunk-UAFX6REB.js";import"./chunk-CRMMMWNQ.js";export{b as Remote,a as refusalOf};
