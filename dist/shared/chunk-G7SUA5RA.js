import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{l as u,m as h}from"./chunk-PDNZ7XNZ.js";import{a as f,b as l}from"./chunk-4TCXMFTJ.js";var y="refs/ai-al-gaib/open/",S="refs/ai-al-gaib/ended/",g="refs/ai-al-gaib/spent/",p=o=>o.slice(o.lastIndexOf("/")+1).replace(/@\d+$/,""),R=class o{constructor(t,e,i,r){this.repository=t;this.remote=e;this.key=i;this.head=r}repository;remote;key;head;static async open(t,e,i){return new o(t,e,i,await e.fetch(f+i))}async read(t){let{head:e}=this;return e?this.repository.blobs(t.map(i=>`${e}:${i}`)):t.map(()=>{})}async write(t,e,{open:i,ended:r,spentOn:s,also:n=[]}){let a=await k(this.repository,this.head,t,e),d=i===void 0?[]:[{ref:y+this.key,to:i?a:void 0,marker:!0}],m=await this.remote.push([{ref:f+this.key,from:this.head,to:a},...d,...r?[{ref:`${S}${this.key}@${r}`,to:a,marker:!0}]:[],...s.map(c=>({ref:`${g}${c}/${this.key}`,to:a,marker:!0})),...n]);return m.outcome==="pushed"&&(this.head=a),m}};function k(o,t,e,i){let r=m=>[`data ${Buffer.byteLength(m)}
`,m,`
`],{name:s,email:n}=o.identity,a=[`reset refs/writing/latest
`,`commit refs/writing/latest
mark :1
committer ${s} <${n}> now
`,...r(`chore: ${i}
`),t?`from ${t}
`:"",...Object.entries(e).flatMap(([m,c])=>[`M 100644 inline ${m}
`,...r(c)]),`
get-mark :1
`],d=Buffer.concat(a.map(m=>Buffer.from(m)));return o.text(["fast-import","--quiet","--force","--date-format=now"],{input:d})}async function b({repository:o,remote:t},e,i){let r=await t.fetch(f+e),s=u(e,r&&(await o.file(r,l)??""),i);return s.ok?{...s,head:r}:s}var O=async(o,t)=>h(await b(o,t));async function $(o,t,e){let i=await o.blobs(t.map(([,r])=>`${r}:${l}`));return t.flatMap(([r],s)=>{let n=u(p(r),String(i[s]??""));return n.ok||e(`Entry ${n.entry} of ${r} cannot be read: ${n.problem}`),n.ok?[n.state]:[]})}async function B({repository:o,remote:t},e,i){let r=[...e.keys()].filter(s=>s.startsWith(y)).map(s=>f+p(s));return $(o,[...await t.fetchTips(r)],i)}async function N({repository:o,remote:t},e,i,r){let s=[...await t.fetchTips([`${g}${e}/*`])].filter(([n])=>p(n)!==i);return(await $(o,s,r)).reduce((n,{billed:a})=>n+(a.get(e)??0),0)}export{y as a,S as b,g as c,R as d,k as e,b as f,O as g,$ as h,B as i,N as j};
