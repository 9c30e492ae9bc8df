import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{i as l,j as g}from"./chunk-XBHTZBJW.js";import{ua as f,va as d}from"./chunk-5WWVX2RK.js";var $="refs/ai-al-gaib/open/",R="refs/ai-al-gaib/ended/",u="refs/ai-al-gaib/spent/",y=o=>o.slice(o.lastIndexOf("/")+1).replace(/@\d+$/,""),h=class o{constructor(t,e,r,i){this.repository=t;this.remote=e;this.key=r;this.head=i}repository;remote;key;head;static async open(t,e,r){return new o(t,e,r,await e.fetch(f+r))}async read(t){let{head:e}=this;return e?this.repository.blobs(t.map(r=>`${e}:${r}`)):t.map(()=>{})}async write(t,e,{open:r,ended:i,spentOn:m,also:s=[]}){let n=await k(this.repository,this.head,t,e),p=r===void 0?[]:[{ref:$+this.key,to:r?n:void 0,marker:!0}],a=await this.remote.push([{ref:f+this.key,from:this.head,to:n},...p,...i?[{ref:`${R}${this.key}@${i}`,to:n,marker:!0}]:[],...m.map(c=>({ref:`${u}${c}/${this.key}`,to:n,marker:!0})),...s]);return a.outcome==="pushed"&&(this.head=n),a}};function k(o,t,e,r){let i=a=>[`data ${Buffer.byteLength(a)}
`,a,`
`],{name:m,email:s}=o.identity,n=[`reset refs/writing/latest
`,`commit refs/writing/latest
mark :1
committer ${m} <${s}> now
`,...i(`chore: ${r}
`),t?`from ${t}
`:"",...Object.entries(e).flatMap(([a,c])=>[`M 100644 inline ${a}
`,...i(c)]),`
get-mark :1
`],p=Buffer.concat(n.map(a=>Buffer.from(a)));return o.text(["fast-import","--quiet","--force","--date-format=now"],{input:p})}async function S({repository:o,remote:t},e){let r=await t.fetch(f+e);return l(e,r&&(await o.file(r,d)??""))}var O=async(o,t)=>g(await S(o,t));async function b(o,t,e){let r=await o.blobs(t.map(([,i])=>`${i}:${d}`));return t.flatMap(([i],m)=>{let s=l(y(i),String(r[m]??""));return s.ok||e(`Entry ${s.entry} of ${i} cannot be read: ${s.problem}`),s.ok?[s.state]:[]})}async function B({repository:o,remote:t},e,r,i){let m=[...await t.fetchTips([`${u}${e}/*`])].filter(([s])=>y(s)!==r);return(await b(o,m,i)).reduce((s,{billed:n})=>s+(n.get(e)??0),0)}export{$ as a,R as b,u as c,y as d,h as e,k as f,S as g,O as h,b as i,B as j};
