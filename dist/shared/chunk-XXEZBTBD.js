import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import{l as u,m as h}from"./chunk-U27A3J7U.js";import{wa as f,xa as l}from"./chunk-YLXZ7Y4D.js";var y="refs/ai-al-gaib/open/",S="refs/ai-al-gaib/ended/",g="refs/ai-al-gaib/spent/",p=i=>i.slice(i.lastIndexOf("/")+1).replace(/@\d+$/,""),R=class i{constructor(t,e,r,o){this.repository=t;this.remote=e;this.key=r;this.head=o}repository;remote;key;head;static async open(t,e,r){return new i(t,e,r,await e.fetch(f+r))}async read(t){let{head:e}=this;return e?this.repository.blobs(t.map(r=>`${e}:${r}`)):t.map(()=>{})}async write(t,e,{open:r,ended:o,spentOn:n,also:s=[]}){let a=await k(this.repository,this.head,t,e),c=r===void 0?[]:[{ref:y+this.key,to:r?a:void 0,marker:!0}],m=await this.remote.push([{ref:f+this.key,from:this.head,to:a},...c,...o?[{ref:`${S}${this.key}@${o}`,to:a,marker:!0}]:[],...n.map(d=>({ref:`${g}${d}/${this.key}`,to:a,marker:!0})),...s]);return m.outcome==="pushed"&&(this.head=a),m}};function k(i,t,e,r){let o=m=>[`data ${Buffer.byteLength(m)}
`,m,`
`],{name:n,email:s}=i.identity,a=[`reset refs/writing/latest
`,`commit refs/writing/latest
mark :1
committer ${n} <${s}> now
`,...o(`chore: ${r}
`),t?`from ${t}
`:"",...Object.entries(e).flatMap(([m,d])=>[`M 100644 inline ${m}
`,...o(d)]),`
get-mark :1
`],c=Buffer.concat(a.map(m=>Buffer.from(m)));return i.text(["fast-import","--quiet","--force","--date-format=now"],{input:c})}async function b({repository:i,remote:t},e){let r=await t.fetch(f+e);return u(e,r&&(await i.file(r,l)??""))}var O=async(i,t)=>h(await b(i,t));async function $(i,t,e){let r=await i.blobs(t.map(([,o])=>`${o}:${l}`));return t.flatMap(([o],n)=>{let s=u(p(o),String(r[n]??""));return s.ok||e(`Entry ${s.entry} of ${o} cannot be read: ${s.problem}`),s.ok?[s.state]:[]})}async function B({repository:i,remote:t},e,r){let o=[...e.keys()].filter(n=>n.startsWith(y)).map(n=>f+p(n));return $(i,[...await t.fetchTips(o)],r)}async function N({repository:i,remote:t},e,r,o){let n=[...await t.fetchTips([`${g}${e}/*`])].filter(([s])=>p(s)!==r);return(await $(i,n,o)).reduce((s,{billed:a})=>s+(a.get(e)??0),0)}export{y as a,S as b,g as c,R as d,k as e,b as f,O as g,$ as h,B as i,N as j};
