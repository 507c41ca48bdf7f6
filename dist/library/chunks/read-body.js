import { i as __toESM, n as __exportAll$1, t as __commonJSMin } from "./rolldown-runtime.js";
import { c as splitId, l as toId, t as HIGHEST_NUMBER } from "./id.js";
import { ct as DAY, dt as SECOND, et as LINK_TYPES, lt as HOUR, ut as MINUTE } from "./outputs.js";
// src/core/graph/structures/append.ts
/** Adds to the list under `key`, which it starts if there is none. */
function append(lists, key, value) {
	const list = lists.get(key);
	if (list) list.push(value);
	else lists.set(key, [value]);
}
// node_modules/mdurl/lib/decode.mjs
const decodeCache = {};
function getDecodeCache(exclude) {
	let cache = decodeCache[exclude];
	if (cache) return cache;
	cache = decodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		cache.push(ch);
	}
	for (let i = 0; i < exclude.length; i++) {
		const ch = exclude.charCodeAt(i);
		cache[ch] = "%" + ("0" + ch.toString(16).toUpperCase()).slice(-2);
	}
	return cache;
}
function decode(string, exclude) {
	if (typeof exclude !== "string") exclude = decode.defaultChars;
	const cache = getDecodeCache(exclude);
	return string.replace(/(%[a-f0-9]{2})+/gi, function(seq) {
		let result = "";
		for (let i = 0, l = seq.length; i < l; i += 3) {
			const b1 = parseInt(seq.slice(i + 1, i + 3), 16);
			if (b1 < 128) {
				result += cache[b1];
				continue;
			}
			if ((b1 & 224) === 192 && i + 3 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				if ((b2 & 192) === 128) {
					const chr = b1 << 6 & 1984 | b2 & 63;
					if (chr < 128) result += "��";
					else result += String.fromCharCode(chr);
					i += 3;
					continue;
				}
			}
			if ((b1 & 240) === 224 && i + 6 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128) {
					const chr = b1 << 12 & 61440 | b2 << 6 & 4032 | b3 & 63;
					if (chr < 2048 || chr >= 55296 && chr <= 57343) result += "���";
					else result += String.fromCharCode(chr);
					i += 6;
					continue;
				}
			}
			if ((b1 & 248) === 240 && i + 9 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				const b4 = parseInt(seq.slice(i + 10, i + 12), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128 && (b4 & 192) === 128) {
					let chr = b1 << 18 & 1835008 | b2 << 12 & 258048 | b3 << 6 & 4032 | b4 & 63;
					if (chr < 65536 || chr > 1114111) result += "����";
					else {
						chr -= 65536;
						result += String.fromCharCode(55296 + (chr >> 10), 56320 + (chr & 1023));
					}
					i += 9;
					continue;
				}
			}
			result += "�";
		}
		return result;
	});
}
decode.defaultChars = ";/?:@&=+$,#";
decode.componentChars = "";
// node_modules/mdurl/lib/encode.mjs
const encodeCache = {};
function getEncodeCache(exclude) {
	let cache = encodeCache[exclude];
	if (cache) return cache;
	cache = encodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		if (/^[0-9a-z]$/i.test(ch)) cache.push(ch);
		else cache.push("%" + ("0" + i.toString(16).toUpperCase()).slice(-2));
	}
	for (let i = 0; i < exclude.length; i++) cache[exclude.charCodeAt(i)] = exclude[i];
	return cache;
}
function encode(string, exclude, keepEscaped) {
	if (typeof exclude !== "string") {
		keepEscaped = exclude;
		exclude = encode.defaultChars;
	}
	if (typeof keepEscaped === "undefined") keepEscaped = true;
	const cache = getEncodeCache(exclude);
	let result = "";
	for (let i = 0, l = string.length; i < l; i++) {
		const code = string.charCodeAt(i);
		if (keepEscaped && code === 37 && i + 2 < l) {
			if (/^[0-9a-f]{2}$/i.test(string.slice(i + 1, i + 3))) {
				result += string.slice(i, i + 3);
				i += 2;
				continue;
			}
		}
		if (code < 128) {
			result += cache[code];
			continue;
		}
		if (code >= 55296 && code <= 57343) {
			if (code >= 55296 && code <= 56319 && i + 1 < l) {
				const nextCode = string.charCodeAt(i + 1);
				if (nextCode >= 56320 && nextCode <= 57343) {
					result += encodeURIComponent(string[i] + string[i + 1]);
					i++;
					continue;
				}
			}
			result += "%EF%BF%BD";
			continue;
		}
		result += encodeURIComponent(string[i]);
	}
	return result;
}
encode.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode.componentChars = "-_.!~*'()";
// node_modules/mdurl/lib/format.mjs
function format(url) {
	let result = "";
	result += url.protocol || "";
	result += url.slashes ? "//" : "";
	result += url.auth ? url.auth + "@" : "";
	if (url.hostname && url.hostname.indexOf(":") !== -1) result += "[" + url.hostname + "]";
	else result += url.hostname || "";
	result += url.port ? ":" + url.port : "";
	result += url.pathname || "";
	result += url.search || "";
	result += url.hash || "";
	return result;
}
// node_modules/mdurl/lib/parse.mjs
function Url() {
	this.protocol = null;
	this.slashes = null;
	this.auth = null;
	this.port = null;
	this.hostname = null;
	this.hash = null;
	this.search = null;
	this.pathname = null;
}
const protocolPattern = /^([a-z0-9.+-]+:)/i;
const portPattern = /:[0-9]*$/;
const simplePathPattern = /^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/;
const unwise = [
	"{",
	"}",
	"|",
	"\\",
	"^",
	"`"
].concat([
	"<",
	">",
	"\"",
	"`",
	" ",
	"\r",
	"\n",
	"	"
]);
const autoEscape = ["'"].concat(unwise);
const nonHostChars = [
	"%",
	"/",
	"?",
	";",
	"#"
].concat(autoEscape);
const hostEndingChars = [
	"/",
	"?",
	"#"
];
const hostnameMaxLen = 255;
const hostnamePartPattern = /^[+a-z0-9A-Z_-]{0,63}$/;
const hostnamePartStart = /^([+a-z0-9A-Z_-]{0,63})(.*)$/;
const hostlessProtocol = {
	javascript: true,
	"javascript:": true
};
const slashedProtocol = {
	http: true,
	https: true,
	ftp: true,
	gopher: true,
	file: true,
	"http:": true,
	"https:": true,
	"ftp:": true,
	"gopher:": true,
	"file:": true
};
function urlParse(url, slashesDenoteHost) {
	if (url && url instanceof Url) return url;
	const u = new Url();
	u.parse(url, slashesDenoteHost);
	return u;
}
Url.prototype.parse = function(url, slashesDenoteHost) {
	let lowerProto, hec, slashes;
	let rest = url;
	rest = rest.trim();
	if (!slashesDenoteHost && url.split("#").length === 1) {
		const simplePath = simplePathPattern.exec(rest);
		if (simplePath) {
			this.pathname = simplePath[1];
			if (simplePath[2]) this.search = simplePath[2];
			return this;
		}
	}
	let proto = protocolPattern.exec(rest);
	if (proto) {
		proto = proto[0];
		lowerProto = proto.toLowerCase();
		this.protocol = proto;
		rest = rest.substr(proto.length);
	}
	if (slashesDenoteHost || proto || rest.match(/^\/\/[^@\/]+@[^@\/]+/)) {
		slashes = rest.substr(0, 2) === "//";
		if (slashes && !(proto && hostlessProtocol[proto])) {
			rest = rest.substr(2);
			this.slashes = true;
		}
	}
	if (!hostlessProtocol[proto] && (slashes || proto && !slashedProtocol[proto])) {
		let hostEnd = -1;
		for (let i = 0; i < hostEndingChars.length; i++) {
			hec = rest.indexOf(hostEndingChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		let auth, atSign;
		if (hostEnd === -1) atSign = rest.lastIndexOf("@");
		else atSign = rest.lastIndexOf("@", hostEnd);
		if (atSign !== -1) {
			auth = rest.slice(0, atSign);
			rest = rest.slice(atSign + 1);
			this.auth = auth;
		}
		hostEnd = -1;
		for (let i = 0; i < nonHostChars.length; i++) {
			hec = rest.indexOf(nonHostChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		if (hostEnd === -1) hostEnd = rest.length;
		if (rest[hostEnd - 1] === ":") hostEnd--;
		const host = rest.slice(0, hostEnd);
		rest = rest.slice(hostEnd);
		this.parseHost(host);
		this.hostname = this.hostname || "";
		const ipv6Hostname = this.hostname[0] === "[" && this.hostname[this.hostname.length - 1] === "]";
		if (!ipv6Hostname) {
			const hostparts = this.hostname.split(/\./);
			for (let i = 0, l = hostparts.length; i < l; i++) {
				const part = hostparts[i];
				if (!part) continue;
				if (!part.match(hostnamePartPattern)) {
					let newpart = "";
					for (let j = 0, k = part.length; j < k; j++) if (part.charCodeAt(j) > 127) newpart += "x";
					else newpart += part[j];
					if (!newpart.match(hostnamePartPattern)) {
						const validParts = hostparts.slice(0, i);
						const notHost = hostparts.slice(i + 1);
						const bit = part.match(hostnamePartStart);
						if (bit) {
							validParts.push(bit[1]);
							notHost.unshift(bit[2]);
						}
						if (notHost.length) rest = notHost.join(".") + rest;
						this.hostname = validParts.join(".");
						break;
					}
				}
			}
		}
		if (this.hostname.length > hostnameMaxLen) this.hostname = "";
		if (ipv6Hostname) this.hostname = this.hostname.substr(1, this.hostname.length - 2);
	}
	const hash = rest.indexOf("#");
	if (hash !== -1) {
		this.hash = rest.substr(hash);
		rest = rest.slice(0, hash);
	}
	const qm = rest.indexOf("?");
	if (qm !== -1) {
		this.search = rest.substr(qm);
		rest = rest.slice(0, qm);
	}
	if (rest) this.pathname = rest;
	if (slashedProtocol[lowerProto] && this.hostname && !this.pathname) this.pathname = "";
	return this;
};
Url.prototype.parseHost = function(host) {
	let port = portPattern.exec(host);
	if (port) {
		port = port[0];
		if (port !== ":") this.port = port.substr(1);
		host = host.substr(0, host.length - port.length);
	}
	if (host) this.hostname = host;
};
// node_modules/mdurl/index.mjs
var mdurl_exports = /* @__PURE__ */ __exportAll$1({
	decode: () => decode,
	encode: () => encode,
	format: () => format,
	parse: () => urlParse
});
// node_modules/uc.micro/build/index.mjs
var build_exports = /* @__PURE__ */ __exportAll$1({
	Any: () => Any,
	Cc: () => Cc,
	Cf: () => Cf,
	P: () => P,
	S: () => S,
	Z: () => Z
});
const Any = /[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
const Cc = /[\0-\x1F\x7F-\x9F]/;
const Cf = /[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;
const P = /[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/;
const S = /[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/;
const Z = /[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
// node_modules/entities/dist/decode-codepoint.js
/**
* C1 Unicode control character reference replacements (code points 128–159).
* Index i gives the replacement for code point 128+i; 0 means "no replacement".
*/
const c1 = [
	8364,
	0,
	8218,
	402,
	8222,
	8230,
	8224,
	8225,
	710,
	8240,
	352,
	8249,
	338,
	0,
	381,
	0,
	0,
	8216,
	8217,
	8220,
	8221,
	8226,
	8211,
	8212,
	732,
	8482,
	353,
	8250,
	339,
	0,
	382,
	376
];
/**
* True for NUL, UTF-16 surrogates, and values past U+10FFFF.
* @param codePoint Unicode code point to check.
*/
function isInvalidCodePoint(codePoint) {
	return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
/**
* Replace the given code point with U+FFFD if it is NUL (0), a surrogate, or
* outside the valid Unicode range. Code points in the C1 controls range
* (128–159) are remapped to their Windows-1252 equivalents, following the
* HTML spec. All other code points are returned unchanged.
* @param codePoint Unicode code point to convert.
*/
function replaceCodePoint(codePoint) {
	if (isInvalidCodePoint(codePoint)) return 65533;
	if (codePoint >= 128 && codePoint <= 159) return c1[codePoint - 128] || codePoint;
	return codePoint;
}
/**
* Convert the code point of a decoded numeric entity to a string, replacing
* invalid values.
*
* Fast path for plain BMP code points: [1..0x7F] and [0xA0..0xD7FF] pass
* `replaceCodePoint` unchanged (no NUL, C1 remap, surrogate, or out-of-range
* handling) and fit a single charCode. 0xd760 = 0xD800 (the first surrogate)
* - 0xA0.
* @param codePoint Unicode code point to convert.
*/
function codePointToString(codePoint) {
	return codePoint - 1 >>> 0 < 127 || codePoint - 160 >>> 0 < 55136 ? String.fromCharCode(codePoint) : String.fromCodePoint(replaceCodePoint(codePoint));
}
// node_modules/entities/dist/internal/decode-shared.js
const BASE91_INVERSE = /* #__PURE__ */ (() => {
	const table = /* @__PURE__ */ new Uint8Array(127);
	let code = 0;
	for (let char = 33; char <= 126; char++) if (char !== 34 && char !== 36 && char !== 92) table[char] = code++;
	return table;
})();
/**
* Decode a dictionary-encoded trie string back into its Uint16Array.
*
* Stream layout (consumed in this order):
*   1. dict1 atoms — `dict1AtomCount` uint16 values, delta+RLE encoded.
*   2. dict2 atoms — `atomCount - dict1AtomCount` values, delta+RLE.
*   3. dict2 ngrams — `ngramCount - (dictSize - dict1AtomCount)` entries,
*      each a pair of slot codes that resolve to earlier slots.
*   4. dict1 ngrams — `dictSize - dict1AtomCount` entries, same shape.
*   5. data — slot codes, each expanding to one or more uint16 values.
*
* Codes use a 91-char base (printable ASCII minus `"`, `$`, `\`):
*   - char1 < dictSize  → 1-char code, slot = char1
*   - char1 ≥ dictSize  → 2-char code, slot = dictSize + (char1 - dictSize)*91 + char2
*
* Slot index → token kind:
*   [0, A)                  dict1 atoms     (1-char codes)
*   [A, dictSize)           dict1 ngrams    (1-char codes)
*   [dictSize, dictSize+D)  dict2 atoms     (2-char codes)
*   [dictSize+D, end)       dict2 ngrams    (2-char codes)
*
* Both atom dicts decode before any ngram, and dict2 ngrams decode before
* dict1 ngrams. So every ngram entry references slots whose contents are
* already filled — no forward references to handle.
*
* This runs on library import. Flat typed arrays store each slot as either
* a plain value (`single`, covering every atom) or a range in a shared
* `pool` (ngrams).
* @param input Packed trie string.
* @param resultLength Expected number of uint16 values in the output.
* @param atomCount Total number of distinct uint16 values in the trie.
* @param dict1AtomCount Atoms in the 1-char range (`A` above).
* @param ngramCount Total number of ngram entries (dict1 + dict2).
* @param dictSize Number of 1-char code slots; the rest of `BASE - dictSize`
*   first-byte values are 2-char codes.
*/
function decodeTrieDict(input, resultLength, atomCount, dict1AtomCount, ngramCount, dictSize) {
	const base = 91;
	const inputLength = input.length;
	const twoCharBias = dictSize * 90;
	let pos = 0;
	/** Read one slot code at `pos` and return its slot index, advancing pos. */
	const readSlotCode = () => {
		const c1 = BASE91_INVERSE[input.charCodeAt(pos++)];
		return c1 < dictSize ? c1 : c1 * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
	};
	const dict2AtomCount = atomCount - dict1AtomCount;
	const slotCount = atomCount + ngramCount;
	const single = new Int32Array(slotCount);
	single.fill(-1, dict1AtomCount, dictSize);
	single.fill(-1, dictSize + dict2AtomCount, slotCount);
	const start = new Int32Array(slotCount);
	const length = new Int32Array(slotCount);
	/**
	* Decode `count` ascending uint16 values from a delta+RLE stream into
	* `single[off..off+count)`.
	*
	*   code < 89   → delta = code
	*   code == 89  → run-length: next char encodes runLength-2; emit `runLength` consecutive +1 values
	*   code == 90, next < 90  → escape: delta = 89 + next * BASE + after-next
	*   code == 90, next == 90 → double-escape: extra char for very large deltas
	* @param count
	* @param off
	*/
	function decodeDelta(count, off) {
		let previous = 0;
		let slot = off;
		const end = off + count;
		while (slot < end) {
			const code = BASE91_INVERSE[input.charCodeAt(pos++)];
			if (code < 89) {
				previous += code;
				single[slot++] = previous;
			} else if (code === 89) {
				let runLength = BASE91_INVERSE[input.charCodeAt(pos++)] + 2;
				while (runLength--) single[slot++] = ++previous;
			} else {
				const next = BASE91_INVERSE[input.charCodeAt(pos++)];
				previous += 89 + (next < 90 ? next * base + BASE91_INVERSE[input.charCodeAt(pos++)] : BASE91_INVERSE[input.charCodeAt(pos++)] * 8281 + BASE91_INVERSE[input.charCodeAt(pos++)] * base + BASE91_INVERSE[input.charCodeAt(pos++)]);
				single[slot++] = previous;
			}
		}
	}
	decodeDelta(dict1AtomCount, 0);
	decodeDelta(dict2AtomCount, dictSize);
	const references = new Int32Array(ngramCount * 2);
	let poolSize = 0;
	let ngramIndex = 0;
	/**
	* Read `count` ngram entries (each = 2 slot-code references) for the slots
	* starting at `startSlot`, recording references and assigning pool ranges.
	* @param count
	* @param startSlot
	*/
	function readNgramReferences(count, startSlot) {
		for (let index = 0; index < count; index++) {
			const slot = startSlot + index;
			const a = readSlotCode();
			const b = readSlotCode();
			references[ngramIndex * 2] = a;
			references[ngramIndex * 2 + 1] = b;
			ngramIndex += 1;
			start[slot] = poolSize;
			const entryLength = (single[a] < 0 ? length[a] : 1) + (single[b] < 0 ? length[b] : 1);
			length[slot] = entryLength;
			poolSize += entryLength;
		}
	}
	readNgramReferences(ngramCount - dictSize + dict1AtomCount, dictSize + dict2AtomCount);
	readNgramReferences(dictSize - dict1AtomCount, dict1AtomCount);
	const pool = new Uint16Array(poolSize);
	let write = 0;
	for (let index = 0; index < ngramIndex; index++) for (let half = 0; half < 2; half++) {
		const source = references[index * 2 + half];
		const value = single[source];
		if (value < 0) {
			let read = start[source];
			const readEnd = read + length[source];
			while (read < readEnd) pool[write++] = pool[read++];
		} else pool[write++] = value;
	}
	const out = new Uint16Array(resultLength);
	let outIndex = 0;
	while (pos < inputLength) {
		let slot = BASE91_INVERSE[input.charCodeAt(pos++)];
		if (slot >= dictSize) slot = slot * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
		const value = single[slot];
		if (value < 0) {
			let read = start[slot];
			const readEnd = read + length[slot];
			while (read < readEnd) out[outIndex++] = pool[read++];
		} else out[outIndex++] = value;
	}
	return out;
}
// node_modules/entities/dist/generated/decode-data-html.js
/** Packed HTML decode trie data. */
const htmlDecodeTree = /* #__PURE__ */ decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P", 13494, 2713, 49, 25, 61);
// node_modules/entities/dist/internal/bin-trie-flags.js
/**
* Bit flags & masks for the binary trie encoding used for entity decoding.
*
* The trie is a flat `Uint16Array`. Every node starts with one header word:
*
*   15..14 VALUE_LENGTH   Number of words the value occupies, +1.
*                         0 = no value; 1 = value inline in bits 12..0;
*                         2/3 = value in the 1/2 words after the header.
*   13     FLAG13         If VALUE_LENGTH > 0: semicolon required ("strict"
*                         entity; `;` is never stored as a branch).
*                         If VALUE_LENGTH == 0: this node is a compact run.
*   12..7  BRANCH_LENGTH  Number of branches (or run length for runs).
*   6..0   JUMP_TABLE     Jump-table offset / single-branch char / first
*                         run char (see below).
*
* Branch data follows the header and any value words. Its shape is selected
* by (JUMP_TABLE, BRANCH_LENGTH) in the header:
*
*   Single branch  JUMP_TABLE = the only child's char, BRANCH_LENGTH = 0.
*                  No branch words; the child node follows immediately.
*   Jump table     JUMP_TABLE = first covered char (> 0), BRANCH_LENGTH =
*                  table length. One word per covered char: 0 = no branch,
*                  otherwise the child's offset from the END of the table,
*                  +1 (so 0 stays the no-branch sentinel).
*   Dictionary     JUMP_TABLE = 0, BRANCH_LENGTH = number of branches.
*                  ceil(n/2) words of sorted keys packed two per word
*                  (low byte first), then n pointer words storing the
*                  child's offset from the END of the branch data.
*   Compact run    VALUE_LENGTH = 0, FLAG13 set. BRANCH_LENGTH = run
*                  length (3..63), JUMP_TABLE = first char; remaining run
*                  chars packed two per word after the header. The target
*                  node follows the packed words immediately.
*
* Pointers are end-relative (rather than relative to the pointer's own
* position) because that makes the common "child encoded right after the
* branch data" case a small constant, which compresses far better. Offsets
* to already-encoded (shared) nodes wrap via uint16 modulo arithmetic; the
* decoder masks navigation results with `& 0xff_ff` to match.
*/
var BinTrieFlags;
(function(BinTrieFlags) {
	BinTrieFlags[BinTrieFlags["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
	BinTrieFlags[BinTrieFlags["FLAG13"] = 8192] = "FLAG13";
	BinTrieFlags[BinTrieFlags["BRANCH_LENGTH"] = 8064] = "BRANCH_LENGTH";
	BinTrieFlags[BinTrieFlags["JUMP_TABLE"] = 127] = "JUMP_TABLE";
	/** Bits 12..0: the inline value of a VALUE_LENGTH = 1 header word. */
	BinTrieFlags[BinTrieFlags["VALUE_MASK"] = 8191] = "VALUE_MASK";
})(BinTrieFlags || (BinTrieFlags = {}));
// node_modules/entities/dist/decode.js
var CharCodes;
(function(CharCodes) {
	CharCodes[CharCodes["AMP"] = 38] = "AMP";
	CharCodes[CharCodes["NUM"] = 35] = "NUM";
	CharCodes[CharCodes["SEMI"] = 59] = "SEMI";
	CharCodes[CharCodes["EQUALS"] = 61] = "EQUALS";
	CharCodes[CharCodes["ZERO"] = 48] = "ZERO";
	CharCodes[CharCodes["NINE"] = 57] = "NINE";
	CharCodes[CharCodes["LOWER_A"] = 97] = "LOWER_A";
	CharCodes[CharCodes["LOWER_X"] = 120] = "LOWER_X";
})(CharCodes || (CharCodes = {}));
/** Bit that needs to be set to convert an upper case ASCII character to lower case */
const TO_LOWER_BIT = 32;
const CONSUMED_SHIFT = 21;
const CODE_POINT_MASK = 2097151;
/**
* Reserved consumed field for counts of at least 2047 characters after `&`.
* The true count is in `longNumericConsumed`.
*/
const CONSUMED_OVERFLOW = 2047;
/**
* Side channel for numeric entities of at least 2048 characters including
* `&`. Set by `parseNumericEntity` when its consumed count reaches the
* reserved value `CONSUMED_OVERFLOW`; callers read the true count from here.
* A module-level slot avoids a tuple allocation on the hot path.
*/
let longNumericConsumed = 0;
/**
* Extract the consumed count from a `parseNumericEntity` packed result,
* recovering the true length from `longNumericConsumed` when the packed
* field contains the sentinel. Read it before the next `parseNumericEntity`
* call, which may overwrite the side channel. This helper owns that protocol.
* @param packed Packed result of `parseNumericEntity`.
*/
function unpackConsumed(packed) {
	const consumed = packed >>> CONSUMED_SHIFT;
	return consumed === CONSUMED_OVERFLOW ? longNumericConsumed : consumed;
}
/**
* Unsigned subtraction trick: (code - lo) >>> 0 wraps negatives to large
* values, so a single `<=` covers the entire [lo..hi] range check.
* @param code Code point to check.
*/
function isNumber(code) {
	return code - CharCodes.ZERO >>> 0 <= 9;
}
function isHexadecimalCharacter(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 5;
}
function isAlpha(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 25;
}
/**
* Checks if the given character is a valid end character for an entity in an attribute.
*
* Attribute values that aren't terminated properly aren't parsed, and shouldn't lead to a parser error.
* See the example in https://html.spec.whatwg.org/multipage/parsing.html#named-character-reference-state
* @param code Code point to check.
*/
function isEntityInAttributeInvalidEnd(code) {
	return code === CharCodes.EQUALS || isAlpha(code) || isNumber(code);
}
var EntityDecoderState;
(function(EntityDecoderState) {
	EntityDecoderState[EntityDecoderState["EntityStart"] = 0] = "EntityStart";
	EntityDecoderState[EntityDecoderState["NumericStart"] = 1] = "NumericStart";
	EntityDecoderState[EntityDecoderState["NumericDecimal"] = 2] = "NumericDecimal";
	EntityDecoderState[EntityDecoderState["NumericHex"] = 3] = "NumericHex";
	EntityDecoderState[EntityDecoderState["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
/**
* Decoding mode for named entities.
*/
var DecodingMode;
(function(DecodingMode) {
	/** Entities in text nodes that can end with any character. */
	DecodingMode[DecodingMode["Legacy"] = 0] = "Legacy";
	/** Only allow entities terminated with a semicolon. */
	DecodingMode[DecodingMode["Strict"] = 1] = "Strict";
	/** Entities in attributes have limitations on ending characters. */
	DecodingMode[DecodingMode["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
/**
* Determines the branch of the current node that is taken given the current
* character. This function is used to traverse the trie.
*
* See `BinTrieFlags` for the branch-data layouts handled here.
* @param decodeTree The trie.
* @param current The current node's header word.
* @param nodeIndex Index of the node's first branch-data word (the header
*   plus any value words have been skipped by the caller).
* @param char The current character.
* @returns The index of the next node, or -1 if no branch is taken.
*/
function determineBranch(decodeTree, current, nodeIndex, char) {
	const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
	const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
	if (jumpOffset) {
		if (branchCount === 0) return char === jumpOffset ? nodeIndex : -1;
		const slot = char - jumpOffset;
		if (slot >>> 0 >= branchCount) return -1;
		const stored = decodeTree[nodeIndex + slot];
		return stored === 0 ? -1 : nodeIndex + branchCount + stored - 1 & 65535;
	}
	if (branchCount === 0) return -1;
	const packedKeySlots = branchCount + 1 >> 1;
	const branchEnd = nodeIndex + packedKeySlots + branchCount;
	for (let index = 0; index < branchCount; index++) {
		const key = decodeTree[nodeIndex + (index >> 1)] >> ((index & 1) << 3) & 255;
		if (key === char) return branchEnd + decodeTree[nodeIndex + packedKeySlots + index] & 65535;
		if (key > char) return -1;
	}
	return -1;
}
/**
* Read the decoded value from a trie node.
* @param decodeTree The trie.
* @param nodeIndex The index of the node.
* @param valueLength The length of the value (1, 2, or 3).
* @returns The decoded string.
*/
function readTrieValue(decodeTree, nodeIndex, valueLength) {
	if (valueLength === 1) return String.fromCharCode(decodeTree[nodeIndex] & BinTrieFlags.VALUE_MASK);
	if (valueLength === 2) return String.fromCharCode(decodeTree[nodeIndex + 1]);
	return String.fromCharCode(decodeTree[nodeIndex + 1], decodeTree[nodeIndex + 2]);
}
/**
* Parse a numeric entity (`&#DDD;` or `&#xHHH;`).
*
* Encodes the result as `(consumed << CONSUMED_SHIFT) | codepoint` (see
* the packing comment at the top of the file; overlong entities spill
* their length into `longNumericConsumed`). Returns 0 when no digits were
* found.
*
* This is the sync counterpart of the streaming
* `EntityDecoder#stateNumericDecimal` / `#stateNumericHex`. Digit parsing
* matches those methods; only this packed result needs a value clamp.
* @param input       The input string.
* @param numberStart Index of the `#` character.
* @param inputLength Cached `input.length`.
*/
function parseNumericEntity(input, numberStart, inputLength) {
	let offset = numberStart + 1;
	let cp = 0;
	let digitStart = offset;
	if (offset < inputLength && (input.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
		offset += 1;
		digitStart = offset;
		while (offset < inputLength) {
			const char = input.charCodeAt(offset);
			if (isNumber(char)) cp = cp * 16 + (char - CharCodes.ZERO);
			else if (isHexadecimalCharacter(char)) cp = cp * 16 + ((char | TO_LOWER_BIT) - CharCodes.LOWER_A + 10);
			else break;
			offset += 1;
		}
	} else while (offset < inputLength) {
		const digit = input.charCodeAt(offset) - CharCodes.ZERO;
		if (digit >>> 0 > 9) break;
		cp = cp * 10 + digit;
		offset += 1;
	}
	if (offset === digitStart) return 0;
	if (offset < inputLength && input.charCodeAt(offset) === CharCodes.SEMI) offset += 1;
	if (cp > 1114111) cp = 1114112;
	let consumed = offset - numberStart;
	if (consumed >= CONSUMED_OVERFLOW) {
		longNumericConsumed = consumed;
		consumed = CONSUMED_OVERFLOW;
	}
	return consumed << CONSUMED_SHIFT | cp;
}
/**
* Decode all entities in `input` using the HTML trie.
*
* Hard-wired to `htmlDecodeTree`: the inline root navigation below assumes
* the HTML root's jump-table shape, so this must not be generalized to
* other tries (the XML trie's dictionary root would silently match no
* entities — `decodeXML` has its own hand-coded fast path instead).
* @param input      The string to decode.
* @param isStrict Only match semicolon-terminated entities.
* @param isAttribute Whether to apply attribute-specific parsing rules (disallowing certain non-semicolon terminators).
* @returns The decoded string.
*/
function decodeWithTrie(input, isStrict, isAttribute) {
	const decodeTree = htmlDecodeTree;
	let offset = input.indexOf("&");
	if (offset < 0) return input;
	const inputLength = input.length;
	let chunkStart = 0;
	let result = "";
	const root = decodeTree[0];
	const rootJumpOffset = root & BinTrieFlags.JUMP_TABLE;
	const rootBranchCount = (root & BinTrieFlags.BRANCH_LENGTH) >> 7;
	do {
		const entityStart = offset + 1;
		const firstChar = input.charCodeAt(entityStart);
		let consumed;
		let value;
		if (firstChar === CharCodes.NUM) {
			const packed = parseNumericEntity(input, entityStart, inputLength);
			consumed = unpackConsumed(packed);
			if (isStrict && consumed > 0 && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI) consumed = 0;
			value = consumed === 0 ? "" : codePointToString(packed & CODE_POINT_MASK);
		} else if (isAlpha(firstChar)) {
			consumed = 0;
			value = "";
			const rootSlotIndex = firstChar - rootJumpOffset;
			let nodeIndex;
			if (rootSlotIndex >>> 0 < rootBranchCount) {
				const stored = decodeTree[1 + rootSlotIndex];
				nodeIndex = stored === 0 ? -1 : rootBranchCount + stored & 65535;
			} else nodeIndex = -1;
			let bestNodeIndex = 0;
			let bestValueLength = 0;
			let current = nodeIndex < 0 ? 0 : decodeTree[nodeIndex];
			let index = entityStart + 1;
			trie: while (index < inputLength) {
				while ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === 0 && (current & BinTrieFlags.JUMP_TABLE) !== 0) {
					const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
					const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (branchCount === 0) {
						if (input.charCodeAt(index) !== jumpOffset) break trie;
						nodeIndex += 1;
					} else {
						const slot = input.charCodeAt(index) - jumpOffset;
						if (slot >>> 0 >= branchCount) break trie;
						const stored = decodeTree[nodeIndex + 1 + slot];
						if (stored === 0) break trie;
						nodeIndex = nodeIndex + branchCount + stored & 65535;
					}
					current = decodeTree[nodeIndex];
					index += 1;
					if (index >= inputLength) break trie;
				}
				if ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === BinTrieFlags.FLAG13) {
					const runLength = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (input.charCodeAt(index) !== (current & BinTrieFlags.JUMP_TABLE)) break;
					index += 1;
					const remaining = runLength - 1;
					let wordIndex = nodeIndex + 1;
					let charIndexInPacked = 0;
					for (; charIndexInPacked + 1 < remaining; charIndexInPacked += 2) {
						const packed = decodeTree[wordIndex];
						if (input.charCodeAt(index) !== (packed & 255)) break trie;
						index += 1;
						if (input.charCodeAt(index) !== (packed >> 8 & 255)) break trie;
						index += 1;
						wordIndex += 1;
					}
					if (charIndexInPacked < remaining) {
						if (input.charCodeAt(index) !== (decodeTree[wordIndex] & 255)) break;
						index += 1;
					}
					nodeIndex += 1 + (runLength >> 1);
					current = decodeTree[nodeIndex];
					continue;
				}
				const valueLength = current >>> 14;
				const char = input.charCodeAt(index);
				if (valueLength !== 0) {
					if (char === CharCodes.SEMI) {
						consumed = index - entityStart + 1;
						value = valueLength === 1 ? String.fromCharCode(current & BinTrieFlags.VALUE_MASK) : readTrieValue(decodeTree, nodeIndex, valueLength);
						break;
					}
					if (!isStrict && (current & BinTrieFlags.FLAG13) === 0) {
						consumed = index - entityStart;
						bestNodeIndex = nodeIndex;
						bestValueLength = valueLength;
					}
					if (valueLength === 1) break;
				}
				const next = determineBranch(decodeTree, current, nodeIndex + (valueLength || 1), char);
				if (next < 0) break;
				nodeIndex = next;
				current = decodeTree[nodeIndex];
				index += 1;
			}
			if (value === "") {
				const finalVL = current >>> 14;
				if (finalVL !== 0 && !isStrict && (current & BinTrieFlags.FLAG13) === 0) {
					consumed = index - entityStart;
					bestNodeIndex = nodeIndex;
					bestValueLength = finalVL;
				}
				if (consumed > 0) value = readTrieValue(decodeTree, bestNodeIndex, bestValueLength);
			}
		} else {
			consumed = 0;
			value = "";
		}
		if (consumed === 0 || isAttribute && firstChar !== CharCodes.NUM && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI && entityStart + consumed < inputLength && isEntityInAttributeInvalidEnd(input.charCodeAt(entityStart + consumed))) offset = entityStart;
		else {
			if (chunkStart < offset) result += input.slice(chunkStart, offset);
			result += value;
			offset = chunkStart = entityStart + consumed;
		}
		if (input.charCodeAt(offset) !== CharCodes.AMP) offset = input.indexOf("&", offset);
	} while (offset >= 0);
	return result + input.slice(chunkStart);
}
/**
* Decodes an HTML string, requiring all entities to be terminated by a semicolon.
* @param htmlString The string to decode.
* @returns The decoded string.
*/
function decodeHTMLStrict(htmlString) {
	return decodeWithTrie(htmlString, true, false);
}
// node_modules/linkify-it/build/index.mjs
var REBuilder = class {
	src_Any = Any.source;
	src_Cc = Cc.source;
	src_Z = Z.source;
	src_P = P.source;
	src_ZPCc = [
		this.src_Z,
		this.src_P,
		this.src_Cc
	].join("|");
	src_ZCc = [this.src_Z, this.src_Cc].join("|");
	cache = {};
	opts = {
		maxLength: 1e4,
		urlAuth: false,
		schema_names: []
	};
	constructor(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
	}
	set(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
		this.cache = {};
		return this;
	}
	escapeRE(str) {
		return str.replace(/[.?*+^$[\]\\(){}|-]/g, "\\$&");
	}
	nestedPairRE(open, close, depth = 4) {
		const openRE = this.escapeRE(open);
		const closeRE = this.escapeRE(close);
		const atom = `(?:(?!${this.src_ZCc}|${openRE}|${closeRE}).)`;
		let pair = `${openRE}${atom}{0,1000}${closeRE}`;
		for (let level = 2; level <= depth; level++) pair = `${openRE}(?:${atom}|${pair}){0,1000}${closeRE}`;
		return pair;
	}
	get_text_separators() {
		return this.cache.text_separators ??= /[><\uff5c]/;
	}
	get_pseudo_letter() {
		return this.cache.src_pseudo_letter ??= new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})${this.src_Any})`);
	}
	get_ipv4_addr() {
		return this.cache.src_ip4 ??= /* @__PURE__ */ new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])");
	}
	get_ipv6_addr() {
		const h16 = "[0-9A-Fa-f]{1,4}";
		const ls32 = `(?:(?:${h16}:${h16})|${this.get_ipv4_addr().source})`;
		return this.cache.src_ip6_addr ??= new RegExp(`(?:(?:${h16}:){6}${ls32}|::(?:${h16}:){5}${ls32}|(?:${h16})?::(?:${h16}:){4}${ls32}|(?:(?:${h16}:){0,1}${h16})?::(?:${h16}:){3}${ls32}|(?:(?:${h16}:){0,2}${h16})?::(?:${h16}:){2}${ls32}|(?:(?:${h16}:){0,3}${h16})?::${h16}:${ls32}|(?:(?:${h16}:){0,4}${h16})?::${ls32}|(?:(?:${h16}:){0,5}${h16})?::${h16}|(?:(?:${h16}:){0,6}${h16})?::)`);
	}
	get_ipv6_url_host() {
		return this.cache.src_ip6_host ??= new RegExp(`\\[${this.get_ipv6_addr().source}\\]`);
	}
	get_ipv6_mail_host() {
		return this.cache.src_ipv6_mail_host ??= new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`);
	}
	get_auth() {
		return this.cache.src_auth ??= new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`);
	}
	get_port() {
		return this.cache.src_port ??= /* @__PURE__ */ new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?");
	}
	get_host_terminator() {
		return this.cache.src_host_terminator ??= new RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts["---"] ? "-(?!--)|" : "-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`);
	}
	get_path_terminator() {
		return this.cache.src_path_terminator ??= new RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`);
	}
	get_path() {
		return this.cache.src_path ??= new RegExp(`(?:[/?#](?:${this.nestedPairRE("[", "]")}|${this.nestedPairRE("(", ")")}|${this.nestedPairRE("{", "}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.]|$)|` + (this.opts["---"] ? "\\-(?!--(?:[^-]|$))(?:-{0,19})|" : "\\-{1,20}|") + `,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|` + this.get_path_extra().source + `[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`);
	}
	get_mail_name() {
		return this.cache.src_mail_name ??= /* @__PURE__ */ new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}");
	}
	get_xn() {
		return this.cache.src_xn ??= /* @__PURE__ */ new RegExp("xn--[a-z0-9\\-]{1,59}");
	}
	get_tld() {
		if (this.cache.tld) return this.cache.tld;
		const tlds_src = [...new Set(this.opts.tlds || [])].sort().reverse().join("|");
		this.cache.tld = new RegExp(`${tlds_src || "$#none#$"}|${this.get_xn().source}`);
		return this.cache.tld;
	}
	get_domain_root() {
		return this.cache.src_domain_root ??= new RegExp("(?:" + this.get_xn().source + `|${this.get_pseudo_letter().source}{1,63})`);
	}
	get_domain() {
		return this.cache.src_domain ??= new RegExp("(?:" + this.get_xn().source + `|(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`);
	}
	get_url_host_port() {
		return this.cache.url_host_port ??= new RegExp("(?:" + this.get_ipv6_url_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))` + this.get_port().source + this.get_host_terminator().source);
	}
	get_fuzzy_url_host_port() {
		return this.cache.fuzzy_url_host_port ??= new RegExp("(?:" + (this.opts.fuzzyIP ? this.get_ipv4_addr().source + "|" : "") + `(?:(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})))` + this.get_host_terminator().source);
	}
	get_mail_host() {
		return this.cache.src_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))` + this.get_host_terminator().source);
	}
	get_fuzzy_mail_host() {
		return this.cache.src_fuzzy_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))` + this.get_host_terminator().source);
	}
	get_path_extra() {
		return this.cache.src_path_extra ??= /* @__PURE__ */ new RegExp("");
	}
	get_fuzzy_mail_host_search() {
		return this.cache.mail_fuzzy_host_search ??= new RegExp(`@${this.get_fuzzy_mail_host().source}`, "ig");
	}
	get_fuzzy_link_search() {
		return this.cache.link_fuzzy_search ??= new RegExp(`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uff5c]|${this.src_ZPCc}))(?:(?![$+<=>^\`|\uff5c])${this.get_fuzzy_url_host_port().source}${this.get_path().source})`, "ig");
	}
	get_http_validator() {
		return this.cache.http_validator ??= new RegExp("\\/\\/" + (this.opts.urlAuth ? this.get_auth().source : "") + this.get_url_host_port().source + this.get_path().source, "iy");
	}
	get_relative_proto_validator() {
		return this.cache.relative_proto_validator ??= new RegExp((this.opts.urlAuth ? this.get_auth().source : "") + `(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})` + this.get_port().source + this.get_host_terminator().source + this.get_path().source, "iy");
	}
	get_mail_name_validator() {
		return this.cache.mail_name_validator ??= new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`);
	}
	get_mailto_validator() {
		return this.cache.mailto_validator ??= new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`, "iy");
	}
	get_schema_names() {
		return this.cache.schema_names ??= new RegExp((this.opts.schema_names || []).map((name) => this.escapeRE(name)).join("|"));
	}
	get_schema_search() {
		return this.cache.schema_search ??= new RegExp(`(^|(?!_)(?:[><\uff5c]|${this.src_ZPCc}))(${this.get_schema_names().source})`, "ig");
	}
	get_schema_at_start() {
		return this.cache.schema_at_start ??= new RegExp(`^${this.get_schema_search().source}`, "i");
	}
};
var web_schema = {
	validate: (text, pos, self) => {
		const re = self.re.get_http_validator();
		re.lastIndex = pos;
		const m = re.exec(text);
		return m ? m[0].length : 0;
	},
	normalize: (match, self) => self.normalize(match)
};
var defaultSchemas = {
	"http:": web_schema,
	"https:": web_schema,
	"ftp:": web_schema,
	"//": {
		validate: function(text, pos, self) {
			const re = self.re.get_relative_proto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			if (m) {
				if (pos >= 3 && text[pos - 3] === ":") return 0;
				if (pos >= 3 && text[pos - 3] === "/") return 0;
				return m[0].length;
			}
			return 0;
		},
		normalize: (match, self) => self.normalize(match)
	},
	"mailto:": {
		validate: function(text, pos, self) {
			const re = self.re.get_mailto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			return m ? m[0].length : 0;
		},
		normalize: (match, self) => self.normalize(match)
	}
};
var tlds_2ch = "a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw";
var tlds_default = "biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф";
function unpackTlds() {
	const result = tlds_default.split("|");
	tlds_2ch.split("|").forEach((item) => {
		const sep = item.indexOf(":");
		const prefix = item.slice(0, sep);
		for (const suffix of item.slice(sep + 1)) result.push(prefix + suffix);
	});
	return result;
}
var defaultOptions = {
	fuzzyLink: false,
	fuzzyEmail: true,
	fuzzyIP: false,
	"---": false,
	tlds: unpackTlds(),
	urlAuth: false,
	maxLength: 1e4
};
/**
* Match result returned by {@link LinkifyIt.match} and
* {@link LinkifyIt.matchAtStart}.
*
* @category types
*/
var Match = class {
	/** Prefix (protocol) for matched string. Empty for fuzzy links. */
	schema;
	/** First position of matched string. */
	index;
	/** Next position after matched string. */
	lastIndex;
	/** Matched string. */
	raw;
	/** Normalized text of matched string. */
	text;
	/** Normalized URL of matched string. */
	url;
	constructor(text, schema, index, lastIndex) {
		const raw = text.slice(index, lastIndex);
		this.schema = schema.toLowerCase();
		this.index = index;
		this.lastIndex = lastIndex;
		this.raw = raw;
		this.text = raw;
		this.url = raw;
	}
};
/** Linkifier instance. */
var LinkifyIt = class {
	__opts__;
	__schemas__;
	re;
	/**
	* Creates new linkifier instance.
	*
	* By default understands:
	*
	* - `http(s)://...` , `ftp://...`, `mailto:...` & `//...` links
	* - "fuzzy" emails (foo@bar.com).
	*
	* See {@link LinkifyConstructorOptions} for available options.
	*
	* @param options Recognition options.
	*
	* @example
	* ```javascript
	* import { LinkifyIt } from 'linkify-it'
	*
	* const linkify = new LinkifyIt({ fuzzyLink: true })
	*
	* linkify
	*   .tlds(require('tlds'))       // Reload with full TLD list
	*   .tlds('onion', true)         // Add unofficial `.onion` domain
	*   .add('ftp:', null)           // Disable `ftp:` protocol
	*   .set({ fuzzyIP: true })      // Enable IPs in fuzzy links
	*
	* console.log(linkify.test('Site github.com!')) // true
	* console.log(linkify.match('Site github.com!'))
	* ```
	*/
	constructor(options = {}) {
		const { rebuilder, ...linkifyOptions } = options;
		this.__opts__ = {
			...defaultOptions,
			...linkifyOptions
		};
		this.__schemas__ = { ...defaultSchemas };
		this.re = rebuilder || new REBuilder();
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
	}
	/**
	* Add new rule definition.
	*
	* `schema` is a link prefix (usually, protocol name with `:` at the end,
	* `skype:` for example). `linkify-it` makes sure that prefix is not
	* preceded with alphanumeric char and symbols. Only whitespaces and
	* punctuation allowed.
	*
	* `definition` is a rule to check tail after link prefix. To disable an
	* existing rule, pass `null`.
	*
	* @param schema Rule name (fixed pattern prefix).
	* @param definition Schema definition, or `null` to disable the rule.
	*
	* See [twitter mentions example](https://github.com/markdown-it/linkify-it/blob/master/examples/twitter.mjs).
	*/
	add(schema, definition = null) {
		if (!definition) delete this.__schemas__[schema];
		else {
			const def = {
				normalize: (match, self) => self.normalize(match),
				...definition
			};
			this.__schemas__[schema] = def;
		}
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	/**
	* Set recognition options for links without schema.
	*
	* @param options Recognition options.
	*/
	set(options = {}) {
		this.__opts__ = {
			...this.__opts__,
			...options
		};
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	/**
	* Searches linkifiable pattern and returns `true` on success or `false` on fail.
	*
	* @param text Text to scan.
	*/
	test(text) {
		if (!text.length) return false;
		let m, re;
		re = this.re.get_schema_search();
		re.lastIndex = 0;
		while ((m = re.exec(text)) !== null) if (this.testSchemaAt(text, m[2], re.lastIndex)) return true;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			re = this.re.get_fuzzy_link_search();
			re.lastIndex = 0;
			if (re.exec(text) !== null) return true;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			if (text.indexOf("@") >= 0) {
				const mailHostRe = this.re.get_fuzzy_mail_host_search();
				const mailNameRe = this.re.get_mail_name_validator();
				mailHostRe.lastIndex = 0;
				while ((m = mailHostRe.exec(text)) !== null) {
					const name = text.slice(Math.max(0, m.index - 65), m.index);
					if (mailNameRe.test(name)) return true;
				}
			}
		}
		return false;
	}
	/**
	* Similar to {@link LinkifyIt.test} but checks only specific protocol tail exactly
	* at given position. Returns length of found pattern (0 on fail).
	*
	* @param text Text to scan.
	* @param schema Rule (schema) name.
	* @param pos Text offset to check from.
	*/
	testSchemaAt(text, schema, pos) {
		if (!this.__schemas__[schema.toLowerCase()]) return 0;
		return this.__schemas__[schema.toLowerCase()].validate(text.slice(0, pos + this.__opts__.maxLength), pos, this);
	}
	/**
	* Returns array of found link descriptions or `null` on fail. We strongly
	* recommend to use {@link LinkifyIt.test} first, for best speed.
	*
	* @param text Text to scan.
	*/
	match(text) {
		const result = [];
		const schemaRe = this.re.get_schema_search();
		let fuzzyLinkRe;
		let mailHostRe;
		let mailNameRe;
		let fuzzyLinkCandidate;
		let fuzzyEmailCandidate;
		let schemaPrefix;
		let schemaDone = false;
		let fuzzyLinkDone = false;
		let fuzzyEmailDone = false;
		let pos = 0;
		if (!text.length) return null;
		schemaRe.lastIndex = 0;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			fuzzyLinkRe = this.re.get_fuzzy_link_search();
			fuzzyLinkRe.lastIndex = 0;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			mailHostRe = this.re.get_fuzzy_mail_host_search();
			mailHostRe.lastIndex = 0;
			mailNameRe = this.re.get_mail_name_validator();
		}
		for (;;) {
			const scanFrom = Math.max(pos - 1, 0);
			if (mailHostRe && mailNameRe && !fuzzyEmailDone && (!fuzzyEmailCandidate || fuzzyEmailCandidate.index < pos)) {
				if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				for (;;) {
					const m = mailHostRe.exec(text);
					if (!m) {
						fuzzyEmailDone = true;
						fuzzyEmailCandidate = void 0;
						break;
					}
					const name = mailNameRe.exec(text.slice(Math.max(0, m.index - 65), m.index));
					if (!name) continue;
					fuzzyEmailCandidate = {
						schema: "mailto:",
						index: m.index - name[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyEmailCandidate.index >= pos) break;
					if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				}
			}
			if (fuzzyLinkRe && !fuzzyLinkDone && (!fuzzyLinkCandidate || fuzzyLinkCandidate.index < pos)) {
				if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				for (;;) {
					const m = fuzzyLinkRe.exec(text);
					if (!m) {
						fuzzyLinkDone = true;
						fuzzyLinkCandidate = void 0;
						break;
					}
					fuzzyLinkCandidate = {
						schema: "",
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyLinkCandidate.index >= pos) break;
					if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				}
			}
			let fuzzyCandidate = fuzzyEmailCandidate;
			if (!fuzzyCandidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < fuzzyCandidate.index || fuzzyLinkCandidate.index === fuzzyCandidate.index && fuzzyLinkCandidate.lastIndex > fuzzyCandidate.lastIndex)) fuzzyCandidate = fuzzyLinkCandidate;
			let schemaCandidate;
			if (!schemaDone) for (;;) {
				if (!schemaPrefix) {
					if (schemaRe.lastIndex < scanFrom) schemaRe.lastIndex = scanFrom;
					const m = schemaRe.exec(text);
					if (!m) {
						schemaDone = true;
						break;
					}
					schemaPrefix = {
						schema: m[2],
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
				}
				if (schemaPrefix.index < pos) {
					schemaPrefix = void 0;
					continue;
				}
				if (fuzzyCandidate && schemaPrefix.index > fuzzyCandidate.index) break;
				const prefix = schemaPrefix;
				schemaPrefix = void 0;
				const len = this.testSchemaAt(text, prefix.schema, prefix.lastIndex);
				if (len) {
					schemaCandidate = {
						schema: prefix.schema,
						index: prefix.index,
						lastIndex: prefix.lastIndex + len
					};
					break;
				}
			}
			let candidate = schemaCandidate;
			if (!candidate || fuzzyEmailCandidate && (fuzzyEmailCandidate.index < candidate.index || fuzzyEmailCandidate.index === candidate.index && fuzzyEmailCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyEmailCandidate;
			if (!candidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < candidate.index || fuzzyLinkCandidate.index === candidate.index && fuzzyLinkCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyLinkCandidate;
			if (!candidate) break;
			if (candidate === fuzzyEmailCandidate) fuzzyEmailCandidate = void 0;
			else if (candidate === fuzzyLinkCandidate) fuzzyLinkCandidate = void 0;
			const match = new Match(text, candidate.schema, candidate.index, candidate.lastIndex);
			if (match.schema) this.__schemas__[match.schema].normalize(match, this);
			else this.normalize(match);
			result.push(match);
			pos = candidate.lastIndex;
		}
		if (result.length) return result;
		return null;
	}
	/**
	* Returns fully-formed (not fuzzy) link if it starts at the beginning
	* of the string, and null otherwise.
	*
	* @param text Text to scan.
	*/
	matchAtStart(text) {
		if (!text.length) return null;
		const m = this.re.get_schema_at_start().exec(text);
		if (!m) return null;
		const len = this.testSchemaAt(text, m[2], m[0].length);
		if (!len) return null;
		const match = new Match(text, m[2], m.index + m[1].length, m.index + m[0].length + len);
		this.__schemas__[match.schema].normalize(match, this);
		return match;
	}
	/**
	* Load (or merge) new TLDs list. Those are used for fuzzy links (without
	* prefix) to avoid false positives. By default this algorithm is used:
	*
	* - hostname with any 2-letter root zones are ok.
	* - biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф
	*   are ok.
	* - encoded (`xn--...`) root zones are ok.
	*
	* If list is replaced, then exact match for 2-chars root zones will be checked.
	*
	* @param list List of TLDs.
	* @param keepOld Merge with current list if `true` (`false` by default).
	*/
	tlds(list, keepOld = false) {
		list = Array.isArray(list) ? list : [list];
		if (!keepOld) this.__opts__.tlds = list;
		else this.__opts__.tlds = this.__opts__.tlds.concat(list);
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	/**
	* Default normalizer (if schema does not define its own).
	*
	* @param match Match to normalize.
	*/
	normalize(match) {
		if (!match.schema) match.url = `http://${match.url}`;
		if (match.schema === "mailto:" && !/^mailto:/i.test(match.url)) match.url = `mailto:${match.url}`;
	}
};
// node_modules/markdown-it/dist/markdown-it.mjs
/*! markdown-it 15.0.3 https://github.com/markdown-it/markdown-it @license MIT */
var import_punycode = /* @__PURE__ */ __toESM((/* @__PURE__ */ __commonJSMin(((exports, module) => {
	/** Highest positive signed 32-bit float value */
	const maxInt = 0x7fffffff;
	/** Bootstring parameters */
	const base = 36;
	const tMin = 1;
	const tMax = 26;
	const skew = 38;
	const damp = 700;
	const initialBias = 72;
	const initialN = 128;
	const delimiter = "-";
	/** Regular expressions */
	const regexPunycode = /^xn--/;
	const regexNonASCII = /[^\0-\x7F]/;
	const regexSeparators = /[\x2E\u3002\uFF0E\uFF61]/g;
	/** Error messages */
	const errors = {
		"overflow": "Overflow: input needs wider integers to process",
		"not-basic": "Illegal input >= 0x80 (not a basic code point)",
		"invalid-input": "Invalid input"
	};
	/** Convenience shortcuts */
	const baseMinusTMin = 35;
	const floor = Math.floor;
	const stringFromCharCode = String.fromCharCode;
	/**
	* A generic error utility function.
	* @private
	* @param {String} type The error type.
	* @returns {Error} Throws a `RangeError` with the applicable error message.
	*/
	function error(type) {
		throw new RangeError(errors[type]);
	}
	/**
	* A generic `Array#map` utility function.
	* @private
	* @param {Array} array The array to iterate over.
	* @param {Function} callback The function that gets called for every array
	* item.
	* @returns {Array} A new array of values returned by the callback function.
	*/
	function map(array, callback) {
		const result = [];
		let length = array.length;
		while (length--) result[length] = callback(array[length]);
		return result;
	}
	/**
	* A simple `Array#map`-like wrapper to work with domain name strings or email
	* addresses.
	* @private
	* @param {String} domain The domain name or email address.
	* @param {Function} callback The function that gets called for every
	* character.
	* @returns {String} A new string of characters returned by the callback
	* function.
	*/
	function mapDomain(domain, callback) {
		const parts = domain.split("@");
		let result = "";
		if (parts.length > 1) {
			result = parts[0] + "@";
			domain = parts[1];
		}
		domain = domain.replace(regexSeparators, ".");
		const encoded = map(domain.split("."), callback).join(".");
		return result + encoded;
	}
	/**
	* Creates an array containing the numeric code points of each Unicode
	* character in the string. While JavaScript uses UCS-2 internally,
	* this function will convert a pair of surrogate halves (each of which
	* UCS-2 exposes as separate characters) into a single code point,
	* matching UTF-16.
	* @see `punycode.ucs2.encode`
	* @see <https://mathiasbynens.be/notes/javascript-encoding>
	* @memberOf punycode.ucs2
	* @name decode
	* @param {String} string The Unicode input string (UCS-2).
	* @returns {Array} The new array of code points.
	*/
	function ucs2decode(string) {
		const output = [];
		let counter = 0;
		const length = string.length;
		while (counter < length) {
			const value = string.charCodeAt(counter++);
			if (value >= 55296 && value <= 56319 && counter < length) {
				const extra = string.charCodeAt(counter++);
				if ((extra & 64512) == 56320) output.push(((value & 1023) << 10) + (extra & 1023) + 65536);
				else {
					output.push(value);
					counter--;
				}
			} else output.push(value);
		}
		return output;
	}
	/**
	* Creates a string based on an array of numeric code points.
	* @see `punycode.ucs2.decode`
	* @memberOf punycode.ucs2
	* @name encode
	* @param {Array} codePoints The array of numeric code points.
	* @returns {String} The new Unicode string (UCS-2).
	*/
	const ucs2encode = (codePoints) => String.fromCodePoint(...codePoints);
	/**
	* Converts a basic code point into a digit/integer.
	* @see `digitToBasic()`
	* @private
	* @param {Number} codePoint The basic numeric code point value.
	* @returns {Number} The numeric value of a basic code point (for use in
	* representing integers) in the range `0` to `base - 1`, or `base` if
	* the code point does not represent a value.
	*/
	const basicToDigit = function(codePoint) {
		if (codePoint >= 48 && codePoint < 58) return 26 + (codePoint - 48);
		if (codePoint >= 65 && codePoint < 91) return codePoint - 65;
		if (codePoint >= 97 && codePoint < 123) return codePoint - 97;
		return base;
	};
	/**
	* Converts a digit/integer into a basic code point.
	* @see `basicToDigit()`
	* @private
	* @param {Number} digit The numeric value of a basic code point.
	* @returns {Number} The basic code point whose value (when used for
	* representing integers) is `digit`, which needs to be in the range
	* `0` to `base - 1`. If `flag` is non-zero, the uppercase form is
	* used; else, the lowercase form is used. The behavior is undefined
	* if `flag` is non-zero and `digit` has no uppercase form.
	*/
	const digitToBasic = function(digit, flag) {
		return digit + 22 + 75 * (digit < 26) - ((flag != 0) << 5);
	};
	/**
	* Bias adaptation function as per section 3.4 of RFC 3492.
	* https://tools.ietf.org/html/rfc3492#section-3.4
	* @private
	*/
	const adapt = function(delta, numPoints, firstTime) {
		let k = 0;
		delta = firstTime ? floor(delta / damp) : delta >> 1;
		delta += floor(delta / numPoints);
		for (; delta > 455; k += base) delta = floor(delta / baseMinusTMin);
		return floor(k + 36 * delta / (delta + skew));
	};
	/**
	* Converts a Punycode string of ASCII-only symbols to a string of Unicode
	* symbols.
	* @memberOf punycode
	* @param {String} input The Punycode string of ASCII-only symbols.
	* @returns {String} The resulting string of Unicode symbols.
	*/
	const decode = function(input) {
		const output = [];
		const inputLength = input.length;
		let i = 0;
		let n = initialN;
		let bias = initialBias;
		let basic = input.lastIndexOf(delimiter);
		if (basic < 0) basic = 0;
		for (let j = 0; j < basic; ++j) {
			if (input.charCodeAt(j) >= 128) error("not-basic");
			output.push(input.charCodeAt(j));
		}
		for (let index = basic > 0 ? basic + 1 : 0; index < inputLength;) {
			const oldi = i;
			for (let w = 1, k = base;; k += base) {
				if (index >= inputLength) error("invalid-input");
				const digit = basicToDigit(input.charCodeAt(index++));
				if (digit >= base) error("invalid-input");
				if (digit > floor((maxInt - i) / w)) error("overflow");
				i += digit * w;
				const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
				if (digit < t) break;
				const baseMinusT = base - t;
				if (w > floor(maxInt / baseMinusT)) error("overflow");
				w *= baseMinusT;
			}
			const out = output.length + 1;
			bias = adapt(i - oldi, out, oldi == 0);
			if (floor(i / out) > maxInt - n) error("overflow");
			n += floor(i / out);
			i %= out;
			output.splice(i++, 0, n);
		}
		return String.fromCodePoint(...output);
	};
	/**
	* Converts a string of Unicode symbols (e.g. a domain name label) to a
	* Punycode string of ASCII-only symbols.
	* @memberOf punycode
	* @param {String} input The string of Unicode symbols.
	* @returns {String} The resulting Punycode string of ASCII-only symbols.
	*/
	const encode = function(input) {
		const output = [];
		input = ucs2decode(input);
		const inputLength = input.length;
		let n = initialN;
		let delta = 0;
		let bias = initialBias;
		for (const currentValue of input) if (currentValue < 128) output.push(stringFromCharCode(currentValue));
		const basicLength = output.length;
		let handledCPCount = basicLength;
		if (basicLength) output.push(delimiter);
		while (handledCPCount < inputLength) {
			let m = maxInt;
			for (const currentValue of input) if (currentValue >= n && currentValue < m) m = currentValue;
			const handledCPCountPlusOne = handledCPCount + 1;
			if (m - n > floor((maxInt - delta) / handledCPCountPlusOne)) error("overflow");
			delta += (m - n) * handledCPCountPlusOne;
			n = m;
			for (const currentValue of input) {
				if (currentValue < n && ++delta > maxInt) error("overflow");
				if (currentValue === n) {
					let q = delta;
					for (let k = base;; k += base) {
						const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
						if (q < t) break;
						const qMinusT = q - t;
						const baseMinusT = base - t;
						output.push(stringFromCharCode(digitToBasic(t + qMinusT % baseMinusT, 0)));
						q = floor(qMinusT / baseMinusT);
					}
					output.push(stringFromCharCode(digitToBasic(q, 0)));
					bias = adapt(delta, handledCPCountPlusOne, handledCPCount === basicLength);
					delta = 0;
					++handledCPCount;
				}
			}
			++delta;
			++n;
		}
		return output.join("");
	};
	/**
	* Converts a Punycode string representing a domain name or an email address
	* to Unicode. Only the Punycoded parts of the input will be converted, i.e.
	* it doesn't matter if you call it on a string that has already been
	* converted to Unicode.
	* @memberOf punycode
	* @param {String} input The Punycoded domain name or email address to
	* convert to Unicode.
	* @returns {String} The Unicode representation of the given Punycode
	* string.
	*/
	const toUnicode = function(input) {
		return mapDomain(input, function(string) {
			return regexPunycode.test(string) ? decode(string.slice(4).toLowerCase()) : string;
		});
	};
	/**
	* Converts a Unicode string representing a domain name or an email address to
	* Punycode. Only the non-ASCII parts of the domain name will be converted,
	* i.e. it doesn't matter if you call it with a domain that's already in
	* ASCII.
	* @memberOf punycode
	* @param {String} input The domain name or email address to convert, as a
	* Unicode string.
	* @returns {String} The Punycode representation of the given domain name or
	* email address.
	*/
	const toASCII = function(input) {
		return mapDomain(input, function(string) {
			return regexNonASCII.test(string) ? "xn--" + encode(string) : string;
		});
	};
	module.exports = {
		/**
		* A string representing the current Punycode.js version number.
		* @memberOf punycode
		* @type String
		*/
		"version": "2.3.1",
		/**
		* An object of methods to convert from JavaScript's internal character
		* representation (UCS-2) to Unicode code points, and back.
		* @see <https://mathiasbynens.be/notes/javascript-encoding>
		* @memberOf punycode
		* @type Object
		*/
		"ucs2": {
			"decode": ucs2decode,
			"encode": ucs2encode
		},
		"decode": decode,
		"encode": encode,
		"toASCII": toASCII,
		"toUnicode": toUnicode
	};
})))(), 1);
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
/**
* Common utility functions exposed through `md.utils` for use by plugins.
*
* @module md.utils
*/
var utils_exports = /* @__PURE__ */ __exportAll({
	arrayReplaceAt: () => arrayReplaceAt,
	asciiTrim: () => asciiTrim,
	callable: () => callable,
	escapeHtml: () => escapeHtml,
	escapeRE: () => escapeRE,
	fromCodePoint: () => fromCodePoint,
	isMdAsciiPunct: () => isMdAsciiPunct,
	isPunctChar: () => isPunctChar,
	isPunctCharCode: () => isPunctCharCode,
	isSpace: () => isSpace,
	isValidEntityCode: () => isValidEntityCode,
	isWhiteSpace: () => isWhiteSpace,
	lib: () => lib,
	normalizeReference: () => normalizeReference,
	unescapeAll: () => unescapeAll,
	unescapeMd: () => unescapeMd
});
function callable(cls) {
	const wrapper = function(...args) {
		return Reflect.construct(cls, args, new.target && new.target !== wrapper ? new.target : cls);
	};
	Object.defineProperty(wrapper, "name", { value: cls.name });
	Object.setPrototypeOf(wrapper, cls);
	wrapper.prototype = cls.prototype;
	return wrapper;
}
/**
* Returns a copy of a token array with the token at `pos` replaced by
* `newElements`. Used to transform token streams without modifying the
* original array.
*/
function arrayReplaceAt(src, pos, newElements) {
	return [].concat(src.slice(0, pos), newElements, src.slice(pos + 1));
}
/** Checks whether a code point can be decoded from a numeric HTML entity. */
function isValidEntityCode(c) {
	if (c >= 55296 && c <= 57343) return false;
	if (c >= 64976 && c <= 65007) return false;
	if ((c & 65535) === 65535 || (c & 65535) === 65534) return false;
	if (c >= 0 && c <= 8) return false;
	if (c === 11) return false;
	if (c >= 14 && c <= 31) return false;
	if (c >= 127 && c <= 159) return false;
	if (c > 1114111) return false;
	return true;
}
/**
* Converts a Unicode code point to a string, like `String.fromCodePoint()`,
* but does not throw for invalid input.
*/
function fromCodePoint(c) {
	if (c > 65535) {
		c -= 65536;
		const surrogate1 = 55296 + (c >> 10);
		const surrogate2 = 56320 + (c & 1023);
		return String.fromCharCode(surrogate1, surrogate2);
	}
	return String.fromCharCode(c);
}
var UNESCAPE_MD_RE = /\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g;
var UNESCAPE_ALL_RE = new RegExp(`${UNESCAPE_MD_RE.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`, "gi");
var DIGITAL_ENTITY_TEST_RE = /^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function replaceEntityPattern(match, name) {
	if (name.charCodeAt(0) === 35 && DIGITAL_ENTITY_TEST_RE.test(name)) {
		const code = name[1].toLowerCase() === "x" ? parseInt(name.slice(2), 16) : parseInt(name.slice(1), 10);
		if (isValidEntityCode(code)) return fromCodePoint(code);
		return match;
	}
	const decoded = decodeHTMLStrict(match);
	if (decoded !== match) return decoded;
	return match;
}
/** Decodes Markdown backslash escapes. */
function unescapeMd(str) {
	if (str.indexOf("\\") < 0) return str;
	return str.replace(UNESCAPE_MD_RE, "$1");
}
/**
* Decodes Markdown backslash escapes and HTML character references in link
* destinations, link titles, and fenced code info strings.
*/
function unescapeAll(str) {
	if (str.indexOf("\\") < 0 && str.indexOf("&") < 0) return str;
	return str.replace(UNESCAPE_ALL_RE, function(match, escaped, entity) {
		if (escaped) return escaped;
		return replaceEntityPattern(match, entity);
	});
}
var HTML_ESCAPE_TEST_RE = /[&<>"]/;
var HTML_ESCAPE_REPLACE_RE = /[&<>"]/g;
var HTML_REPLACEMENTS = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function replaceUnsafeChar(ch) {
	return HTML_REPLACEMENTS[ch];
}
/** Escapes HTML special characters in a string. */
function escapeHtml(str) {
	if (HTML_ESCAPE_TEST_RE.test(str)) return str.replace(HTML_ESCAPE_REPLACE_RE, replaceUnsafeChar);
	return str;
}
var REGEXP_ESCAPE_RE = /[.?*+^$[\]\\(){}|-]/g;
/** Escapes regular expression metacharacters in a string. */
function escapeRE(str) {
	return str.replace(REGEXP_ESCAPE_RE, "\\$&");
}
/** Checks whether a character code is an ASCII space or tab. */
function isSpace(code) {
	switch (code) {
		case 9:
		case 32: return true;
	}
	return false;
}
/**
* Checks whether a character code is whitespace recognized by Markdown.
*
* Matches the Unicode `Zs` category or `\t`, `\f`, `\v`, `\r`, `\n`.
*/
function isWhiteSpace(code) {
	if (code >= 8192 && code <= 8202) return true;
	switch (code) {
		case 9:
		case 10:
		case 11:
		case 12:
		case 13:
		case 32:
		case 160:
		case 5760:
		case 8239:
		case 8287:
		case 12288: return true;
	}
	return false;
}
/**
* Checks whether a character is Unicode punctuation or a symbol.
*
* Does not support astral characters.
*/
function isPunctChar(ch) {
	return P.test(ch) || S.test(ch);
}
/** Checks whether a Unicode code point is punctuation or a symbol. */
function isPunctCharCode(code) {
	return isPunctChar(fromCodePoint(code));
}
/**
* Markdown ASCII punctuation characters.
*
*     !, ", #, $, %, &, ', (, ), *, +, ,, -, ., /, :, ;, <, =, >, ?, @,
*     [, \, ], ^, _, `, {, |, }, or ~
*
* http://spec.commonmark.org/0.15/#ascii-punctuation-character
*
* Don't confuse with Unicode punctuation. It lacks some characters in the
* ASCII range.
*/
function isMdAsciiPunct(ch) {
	switch (ch) {
		case 33:
		case 34:
		case 35:
		case 36:
		case 37:
		case 38:
		case 39:
		case 40:
		case 41:
		case 42:
		case 43:
		case 44:
		case 45:
		case 46:
		case 47:
		case 58:
		case 59:
		case 60:
		case 61:
		case 62:
		case 63:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 124:
		case 125:
		case 126: return true;
		default: return false;
	}
}
/** Normalizes `[reference labels]` for case-insensitive lookup. */
function normalizeReference(str) {
	str = str.trim().replace(/\s+/g, " ");
	return str.toLowerCase().toUpperCase();
}
function isAsciiTrimmable(c) {
	return c === 32 || c === 9 || c === 10 || c === 13;
}
/**
* "Light" `.trim()` for blocks (headings, paragraphs), where Unicode spaces
* should be preserved.
*/
function asciiTrim(str) {
	let start = 0;
	for (; start < str.length; start++) if (!isAsciiTrimmable(str.charCodeAt(start))) break;
	let end = str.length - 1;
	for (; end >= start; end--) if (!isAsciiTrimmable(str.charCodeAt(end))) break;
	return str.slice(start, end + 1);
}
/**
* Libraries commonly used by markdown-it and its plugins, re-exported to
* reduce duplicate dependencies in browser bundles.
*/
var lib = {
	mdurl: mdurl_exports,
	ucmicro: build_exports
};
/** Finds the end of a link or image label (`[label]`). */
function parseLinkLabel(state, start, disableNested) {
	let level, found, marker, prevPos;
	const max = state.posMax;
	const oldPos = state.pos;
	state.pos = start + 1;
	level = 1;
	while (state.pos < max) {
		marker = state.src.charCodeAt(state.pos);
		if (marker === 93) {
			level--;
			if (level === 0) {
				found = true;
				break;
			}
		}
		prevPos = state.pos;
		state.md.inline.skipToken(state);
		if (marker === 91) {
			if (prevPos === state.pos - 1) level++;
			else if (disableNested) {
				state.pos = oldPos;
				return -1;
			}
		}
	}
	let labelEnd = -1;
	if (found) labelEnd = state.pos;
	state.pos = oldPos;
	return labelEnd;
}
/** Parses the destination in `[label](destination "title")`. */
function parseLinkDestination(str, start, max) {
	let code;
	let pos = start;
	const result = {
		ok: false,
		pos: 0,
		str: ""
	};
	if (str.charCodeAt(pos) === 60) {
		pos++;
		while (pos < max) {
			code = str.charCodeAt(pos);
			if (code === 10) return result;
			if (code === 60) return result;
			if (code === 62) {
				result.pos = pos + 1;
				result.str = unescapeAll(str.slice(start + 1, pos));
				result.ok = true;
				return result;
			}
			if (code === 92 && pos + 1 < max) {
				pos += 2;
				continue;
			}
			pos++;
		}
		return result;
	}
	let level = 0;
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === 32) break;
		if (code < 32 || code === 127) break;
		if (code === 92 && pos + 1 < max) {
			if (str.charCodeAt(pos + 1) === 32) {
				pos++;
				continue;
			}
			pos += 2;
			continue;
		}
		if (code === 40) {
			level++;
			if (level > 32) return result;
		}
		if (code === 41) {
			if (level === 0) break;
			level--;
		}
		pos++;
	}
	if (start === pos) return result;
	if (level !== 0) return result;
	result.str = unescapeAll(str.slice(start, pos));
	result.pos = pos;
	result.ok = true;
	return result;
}
/**
* Parses the optional title in `[label](destination "title")` or
* `[label]: destination "title"`.
*
* `prev_state` continues a reference title on the next source line.
*/
function parseLinkTitle(str, start, max, prev_state) {
	let code;
	let pos = start;
	const state = {
		ok: false,
		can_continue: false,
		pos: 0,
		str: "",
		marker: 0
	};
	if (prev_state) {
		state.str = prev_state.str;
		state.marker = prev_state.marker;
	} else {
		if (pos >= max) return state;
		let marker = str.charCodeAt(pos);
		if (marker !== 34 && marker !== 39 && marker !== 40) return state;
		start++;
		pos++;
		if (marker === 40) marker = 41;
		state.marker = marker;
	}
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === state.marker) {
			state.pos = pos + 1;
			state.str += unescapeAll(str.slice(start, pos));
			state.ok = true;
			return state;
		} else if (code === 40 && state.marker === 41) return state;
		else if (code === 92 && pos + 1 < max) pos++;
		pos++;
	}
	state.can_continue = true;
	state.str += unescapeAll(str.slice(start, pos));
	return state;
}
/**
* Functions used to parse links and images, split out of parser rules because
* of their size.
*
* @module md.helpers
*/
var helpers_exports = /* @__PURE__ */ __exportAll({
	parseLinkDestination: () => parseLinkDestination,
	parseLinkLabel: () => parseLinkLabel,
	parseLinkTitle: () => parseLinkTitle
});
function _typeof(o) {
	"@babel/helpers - typeof";
	return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o) {
		return typeof o;
	} : function(o) {
		return o && "function" == typeof Symbol && o.constructor === Symbol && o !== Symbol.prototype ? "symbol" : typeof o;
	}, _typeof(o);
}
function toPrimitive(t, r) {
	if ("object" != _typeof(t) || !t) return t;
	var e = t[Symbol.toPrimitive];
	if (void 0 !== e) {
		var i = e.call(t, r || "default");
		if ("object" != _typeof(i)) return i;
		throw new TypeError("@@toPrimitive must return a primitive value.");
	}
	return ("string" === r ? String : Number)(t);
}
function toPropertyKey(t) {
	var i = toPrimitive(t, "string");
	return "symbol" == _typeof(i) ? i : i + "";
}
function _defineProperty(e, r, t) {
	return (r = toPropertyKey(r)) in e ? Object.defineProperty(e, r, {
		value: t,
		enumerable: !0,
		configurable: !0,
		writable: !0
	}) : e[r] = t, e;
}
/**
* Represents one item in the parsed token stream, storing parsed data and
* providing helpers for managing HTML attributes.
*/
var Token = class {
	constructor(type, tag, nesting) {
		_defineProperty(
			this,
			/**
			* Source map info. Format: `[ line_begin, line_end ]`
			*/
			"map",
			null
		);
		_defineProperty(
			this,
			/**
			* nesting level, the same as `state.level`
			*/
			"level",
			0
		);
		_defineProperty(
			this,
			/**
			* An array of child nodes (inline and img tokens)
			*/
			"children",
			null
		);
		_defineProperty(
			this,
			/**
			* In a case of self-closing tag (code, html, fence, etc.),
			* it has contents of this tag.
			*/
			"content",
			""
		);
		_defineProperty(
			this,
			/**
			* '*' or '_' for emphasis, fence string for fence, etc.
			*/
			"markup",
			""
		);
		_defineProperty(
			this,
			/**
			* Additional information:
			*
			* - Info string for "fence" tokens
			* - The value "auto" for autolink "link_open" and "link_close" tokens
			* - The string value of the item marker for ordered-list "list_item_open" tokens
			*/
			"info",
			""
		);
		_defineProperty(
			this,
			/**
			* True for block-level tokens, false for inline tokens.
			* Used in renderer to calculate line breaks
			*/
			"block",
			false
		);
		_defineProperty(
			this,
			/**
			* If it's true, ignore this element when rendering. Used for tight lists
			* to hide paragraphs.
			*/
			"hidden",
			false
		);
		this.type = type;
		this.tag = tag;
		this.attrs = null;
		this.nesting = nesting;
		this.meta = null;
	}
	/**
	* Search attribute index by name.
	*/
	attrIndex(name) {
		if (!this.attrs) return -1;
		const attrs = this.attrs;
		for (let i = 0, len = attrs.length; i < len; i++) if (attrs[i][0] === name) return i;
		return -1;
	}
	/**
	* Add `[ name, value ]` attribute to list. Init attrs if necessary
	*/
	attrPush(attrData) {
		if (this.attrs) this.attrs.push(attrData);
		else this.attrs = [attrData];
	}
	/**
	* Set `name` attribute to `value`. Override old value if exists.
	*/
	attrSet(name, value) {
		const idx = this.attrIndex(name);
		const attrData = [name, value];
		if (idx < 0) this.attrPush(attrData);
		else this.attrs[idx] = attrData;
	}
	/**
	* Get the value of attribute `name`, or null if it does not exist.
	*/
	attrGet(name) {
		const idx = this.attrIndex(name);
		let value = null;
		if (idx >= 0) value = this.attrs[idx][1];
		return value;
	}
	/**
	* Join value to existing attribute via space. Or create new attribute if not
	* exists. Useful to operate with token classes.
	*/
	attrJoin(name, value) {
		const idx = this.attrIndex(name);
		if (idx < 0) this.attrPush([name, value]);
		else this.attrs[idx][1] = `${this.attrs[idx][1]} ${value}`;
	}
};
/**
* Helper class, used by {@link MarkdownIt.core}, {@link MarkdownIt.block} and
* {@link MarkdownIt.inline} to manage sequences of functions (rules):
*
* - keep rules in defined order
* - assign the name to each rule
* - enable/disable rules
* - add/replace rules
* - allow assign rules to additional named chains (in the same)
* - cacheing lists of active rules
*
* You will not need use this class directly until write plugins. For simple
* rules control use {@link MarkdownIt.disable}, {@link MarkdownIt.enable} and
* {@link MarkdownIt.use}.
*/
var Ruler = class {
	constructor() {
		_defineProperty(
			this,
			/** @internal */
			"__rules__",
			[]
		);
		_defineProperty(
			this,
			/** @internal */
			"__cache__",
			null
		);
	}
	/** @internal */
	__find__(name) {
		for (let i = 0; i < this.__rules__.length; i++) if (this.__rules__[i].name === name) return i;
		return -1;
	}
	/** @internal */
	__compile__() {
		const chains = /* @__PURE__ */ new Set();
		this.__rules__.forEach((rule) => {
			if (!rule.enabled) return;
			rule.alt.forEach((altName) => {
				if (altName) chains.add(altName);
			});
		});
		this.__cache__ = Object.create(null);
		this.__cache__[""] = [];
		this.__rules__.forEach((rule) => {
			if (rule.enabled) this.__cache__[""].push(rule.fn);
		});
		chains.forEach((chain) => {
			this.__cache__[chain] = [];
			this.__rules__.forEach((rule) => {
				if (rule.enabled && rule.alt.indexOf(chain) >= 0) this.__cache__[chain].push(rule.fn);
			});
		});
	}
	/**
	* Replace rule by name with new function & options. Throws error if name not
	* found.
	*
	* @example Replace existing typographer replacement rule with new one
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* const md = new MarkdownIt()
	*
	* md.core.ruler.at('replacements', function replace(state) {
	*   //...
	* });
	* ```
	*/
	at(name, fn, options = {}) {
		const index = this.__find__(name);
		if (index === -1) throw new Error(`Parser rule not found: ${name}`);
		this.__rules__[index].fn = fn;
		this.__rules__[index].alt = options.alt || [];
		this.__cache__ = null;
	}
	/**
	* Add new rule to chain before one with given name. See also
	* {@link Ruler.after}, {@link Ruler.push}.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* const md = new MarkdownIt()
	*
	* md.block.ruler.before('paragraph', 'my_rule', function replace(state) {
	*   //...
	* });
	* ```
	*/
	before(beforeName, ruleName, fn, options = {}) {
		const index = this.__find__(beforeName);
		if (index === -1) throw new Error(`Parser rule not found: ${beforeName}`);
		this.__rules__.splice(index, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	/**
	* Add new rule to chain after one with given name. See also
	* {@link Ruler.before}, {@link Ruler.push}.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* const md = new MarkdownIt()
	*
	* md.inline.ruler.after('text', 'my_rule', function replace(state) {
	*   //...
	* });
	* ```
	*/
	after(afterName, ruleName, fn, options = {}) {
		const index = this.__find__(afterName);
		if (index === -1) throw new Error(`Parser rule not found: ${afterName}`);
		this.__rules__.splice(index + 1, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	/**
	* Push new rule to the end of chain. See also
	* {@link Ruler.before}, {@link Ruler.after}.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* const md = new MarkdownIt()
	*
	* md.core.ruler.push('my_rule', function replace(state) {
	*   //...
	* });
	* ```
	*/
	push(ruleName, fn, options = {}) {
		this.__rules__.push({
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	/**
	* Enable rules with given names. If any rule name not found - throw Error.
	* Errors can be disabled by second param.
	*
	* See also {@link Ruler.disable}, {@link Ruler.enableOnly}.
	*
	* Returns list of found rule names (if no exception happened).
	*/
	enable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = true;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	/**
	* Enable rules with given names, and disable everything else. If any rule name
	* not found - throw Error. Errors can be disabled by second param.
	*
	* See also {@link Ruler.disable}, {@link Ruler.enable}.
	*/
	enableOnly(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		this.__rules__.forEach((rule) => {
			rule.enabled = false;
		});
		this.enable(list, ignoreInvalid);
	}
	/**
	* Disable rules with given names. If any rule name not found - throw Error.
	* Errors can be disabled by second param.
	*
	* See also {@link Ruler.enable}, {@link Ruler.enableOnly}.
	*
	* Returns list of found rule names (if no exception happened).
	*/
	disable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = false;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	/**
	* Return array of active functions (rules) for given chain name. It analyzes
	* rules configuration, compiles caches if not exists and returns result.
	*
	* Default chain name is `''` (empty string). It can't be skipped. That's
	* done intentionally, to keep signature monomorphic for high speed.
	*/
	getRules(chainName) {
		if (!this.__cache__) this.__compile__();
		return this.__cache__[chainName] || [];
	}
};
var default_rules = {};
default_rules.code_inline = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<code${slf.renderAttrs(token)}>${escapeHtml(token.content)}</code>`;
};
default_rules.code_block = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<pre${slf.renderAttrs(token)}><code>${escapeHtml(tokens[idx].content)}</code></pre>\n`;
};
default_rules.fence = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	const info = token.info ? unescapeAll(token.info).trim() : "";
	let langName = "";
	let langAttrs = "";
	if (info) {
		const arr = info.split(/(\s+)/g);
		langName = arr[0];
		langAttrs = arr.slice(2).join("");
	}
	let highlighted;
	if (options.highlight) highlighted = options.highlight(token.content, langName, langAttrs) || escapeHtml(token.content);
	else highlighted = escapeHtml(token.content);
	if (highlighted.indexOf("<pre") === 0) return highlighted + "\n";
	if (info) {
		const i = token.attrIndex("class");
		const tmpAttrs = token.attrs ? token.attrs.slice() : [];
		if (i < 0) tmpAttrs.push(["class", `${options.langPrefix}${langName}`]);
		else {
			tmpAttrs[i] = [tmpAttrs[i][0], tmpAttrs[i][1]];
			tmpAttrs[i][1] += ` ${options.langPrefix}${langName}`;
		}
		const tmpToken = { attrs: tmpAttrs };
		return `<pre><code${slf.renderAttrs(tmpToken)}>${highlighted}</code></pre>\n`;
	}
	return `<pre><code${slf.renderAttrs(token)}>${highlighted}</code></pre>\n`;
};
default_rules.image = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	token.attrs[token.attrIndex("alt")][1] = slf.renderInlineAsText(token.children, options, env);
	return slf.renderToken(tokens, idx, options);
};
default_rules.hardbreak = function(tokens, idx, options) {
	return options.xhtmlOut ? "<br />\n" : "<br>\n";
};
default_rules.softbreak = function(tokens, idx, options) {
	return options.breaks ? options.xhtmlOut ? "<br />\n" : "<br>\n" : "\n";
};
default_rules.text = function(tokens, idx) {
	return escapeHtml(tokens[idx].content);
};
default_rules.html_block = function(tokens, idx) {
	return tokens[idx].content;
};
default_rules.html_inline = function(tokens, idx) {
	return tokens[idx].content;
};
/**
* Generates HTML from parsed token stream. Each instance has independent
* copy of rules. Those can be rewritten with ease. Also, you can add new
* rules if you create plugin and adds new token types.
*
* Creates new renderer instance and fills {@link Renderer.rules} with defaults.
*/
var Renderer = class {
	constructor() {
		_defineProperty(
			this,
			/**
			* Contains render rules for tokens. Can be updated and extended.
			*
			* See [source code](https://github.com/markdown-it/markdown-it/blob/master/src/renderer.ts)
			* for more details and examples.
			*
			* @example Custom render rules
			* ```javascript
			* import MarkdownIt from 'markdown-it'
			* const md = new MarkdownIt()
			*
			* md.renderer.rules.strong_open  = function () { return '<b>'; };
			* md.renderer.rules.strong_close = function () { return '</b>'; };
			*
			* const result = md.renderInline(...);
			* ```
			*
			* @example Each rule is called as independent static function with fixed signature
			* ```javascript
			* function my_token_render(tokens, idx, options, env, renderer) {
			*   // ...
			*   return renderedHTML;
			* }
			* ```
			*/
			"rules",
			Object.assign({}, default_rules)
		);
	}
	/**
	* Render token attributes to string.
	*/
	renderAttrs(token) {
		let i, l, result;
		if (!token.attrs) return "";
		result = "";
		for (i = 0, l = token.attrs.length; i < l; i++) result += ` ${escapeHtml(token.attrs[i][0])}="${escapeHtml(String(token.attrs[i][1]))}"`;
		return result;
	}
	/**
	* Default token renderer. Can be overriden by custom function
	* in {@link Renderer.rules}.
	*/
	renderToken(tokens, idx, options) {
		const token = tokens[idx];
		let result = "";
		if (token.hidden) return "";
		let prev = idx - 1;
		while (prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === 0) prev--;
		if (token.block && token.nesting !== -1 && prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === -1) result += "\n";
		result += (token.nesting === -1 ? "</" : "<") + token.tag;
		result += this.renderAttrs(token);
		if (token.nesting === 0 && options.xhtmlOut) result += " /";
		let needLf = false;
		if (token.block) {
			needLf = true;
			if (token.nesting === 1) {
				let next = idx + 1;
				while (next < tokens.length && tokens[next].hidden && tokens[next].nesting === 0) next++;
				if (next < tokens.length) {
					const nextToken = tokens[next];
					if (nextToken.type === "inline" || nextToken.hidden) needLf = false;
					else if (nextToken.nesting === -1 && nextToken.tag === token.tag) needLf = false;
				}
			}
		}
		result += needLf ? ">\n" : ">";
		return result;
	}
	/**
	* The same as {@link Renderer.render}, but for single token of `inline` type.
	*/
	renderInline(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
	/**
	* Special kludge for image `alt` attributes to conform CommonMark spec.
	* Don't try to use it! Spec requires to show `alt` content with stripped markup,
	* instead of simple escaping.
	*/
	renderInlineAsText(tokens, options, env) {
		let result = "";
		for (let i = 0, len = tokens.length; i < len; i++) switch (tokens[i].type) {
			case "text":
			case "code_inline":
				result += tokens[i].content;
				break;
			case "image":
				result += this.renderInlineAsText(tokens[i].children, options, env);
				break;
			case "html_inline":
			case "html_block":
				result += tokens[i].content;
				break;
			case "softbreak":
			case "hardbreak": result += "\n";
		}
		return result;
	}
	/**
	* Takes token stream and generates HTML. Probably, you will never need to call
	* this method directly.
	*/
	render(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (type === "inline") result += this.renderInline(tokens[i].children, options, env);
			else if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
};
/** Mutable state passed through the core rules chain. */
var StateCore = class {
	constructor(src, md, env) {
		_defineProperty(this, "tokens", []);
		_defineProperty(this, "inlineMode", false);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
	}
};
var UNNORMALIZED_NEWLINE_RE = /\r\n?/g;
var NULL_RE = /\0/g;
function normalize(state) {
	let str;
	str = state.src.replace(UNNORMALIZED_NEWLINE_RE, "\n");
	str = str.replace(NULL_RE, "�");
	state.src = str;
}
function block(state) {
	let token;
	if (state.inlineMode) {
		token = new state.Token("inline", "", 0);
		token.content = state.src;
		token.map = [0, 1];
		token.children = [];
		state.tokens.push(token);
	} else state.md.block.parse(state.src, state.md, state.env, state.tokens);
}
function strip_references(state) {
	const tokens = state.tokens;
	let last = 0;
	for (let curr = 0; curr < tokens.length; curr++) {
		if (tokens[curr].type === "reference_definition") continue;
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (tokens.length !== last) tokens.length = last;
}
function inline(state) {
	const tokens = state.tokens;
	for (let i = 0, l = tokens.length; i < l; i++) {
		const tok = tokens[i];
		if (tok.type === "inline") state.md.inline.parse(tok.content, state.md, state.env, tok.children);
	}
}
function isLinkOpen$1(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose$1(str) {
	return /^<\/a\s*>/i.test(str);
}
function linkify$1(state) {
	const blockTokens = state.tokens;
	if (!state.md.options.linkify) return;
	for (let j = 0, l = blockTokens.length; j < l; j++) {
		if (blockTokens[j].type !== "inline" || !state.md.linkify.test(blockTokens[j].content)) continue;
		const tokens = blockTokens[j].children;
		const replacements = [];
		let htmlLinkLevel = 0;
		for (let i = tokens.length - 1; i >= 0; i--) {
			const currentToken = tokens[i];
			if (currentToken.type === "link_close") {
				i--;
				while (tokens[i].level !== currentToken.level && tokens[i].type !== "link_open") i--;
				continue;
			}
			if (currentToken.type === "html_inline") {
				if (isLinkOpen$1(currentToken.content) && htmlLinkLevel > 0) htmlLinkLevel--;
				if (isLinkClose$1(currentToken.content)) htmlLinkLevel++;
			}
			if (htmlLinkLevel > 0) continue;
			if (currentToken.type === "text" && state.md.linkify.test(currentToken.content)) {
				const text = currentToken.content;
				let links = state.md.linkify.match(text);
				const nodes = [];
				let level = currentToken.level;
				let lastPos = 0;
				if (links.length > 0 && links[0].index === 0 && i > 0 && tokens[i - 1].type === "text_special") links = links.slice(1);
				for (let ln = 0; ln < links.length; ln++) {
					const url = links[ln].url;
					const fullUrl = state.md.normalizeLink(url);
					if (!state.md.validateLink(fullUrl)) continue;
					let urlText = links[ln].text;
					if (!links[ln].schema) urlText = state.md.normalizeLinkText(`http://${urlText}`).replace(/^http:\/\//, "");
					else if (links[ln].schema === "mailto:" && !/^mailto:/i.test(urlText)) urlText = state.md.normalizeLinkText(`mailto:${urlText}`).replace(/^mailto:/, "");
					else urlText = state.md.normalizeLinkText(urlText);
					const pos = links[ln].index;
					if (pos > lastPos) {
						const token = new state.Token("text", "", 0);
						token.content = text.slice(lastPos, pos);
						token.level = level;
						nodes.push(token);
					}
					const token_o = new state.Token("link_open", "a", 1);
					token_o.attrs = [["href", fullUrl]];
					token_o.level = level++;
					token_o.markup = "linkify";
					token_o.info = "auto";
					nodes.push(token_o);
					const token_t = new state.Token("text", "", 0);
					token_t.content = urlText;
					token_t.level = level;
					nodes.push(token_t);
					const token_c = new state.Token("link_close", "a", -1);
					token_c.level = --level;
					token_c.markup = "linkify";
					token_c.info = "auto";
					nodes.push(token_c);
					lastPos = links[ln].lastIndex;
				}
				if (lastPos < text.length) {
					const token = new state.Token("text", "", 0);
					token.content = text.slice(lastPos);
					token.level = level;
					nodes.push(token);
				}
				replacements.push({
					index: i,
					nodes
				});
			}
		}
		if (replacements.length > 0) {
			let newTokensLength = tokens.length;
			for (const replacement of replacements) newTokensLength += replacement.nodes.length - 1;
			const newTokens = new Array(newTokensLength);
			let replacementIndex = 0;
			let newTokenIndex = 0;
			replacements.reverse();
			for (let i = 0; i < tokens.length; i++) {
				const replacement = replacements[replacementIndex];
				if ((replacement === null || replacement === void 0 ? void 0 : replacement.index) === i) {
					for (const node of replacement.nodes) newTokens[newTokenIndex++] = node;
					replacementIndex++;
				} else newTokens[newTokenIndex++] = tokens[i];
			}
			blockTokens[j].children = newTokens;
		}
	}
}
var RARE_RE = /\+-|\.\.|\?\?\?\?|!!!!|,,|--/;
var SCOPED_ABBR_TEST_RE = /\((c|tm|r)\)/i;
var SCOPED_ABBR_RE = /\((c|tm|r)\)/gi;
var SCOPED_ABBR = {
	c: "©",
	r: "®",
	tm: "™"
};
function replaceFn(match, name) {
	return SCOPED_ABBR[name.toLowerCase()];
}
function replace_scoped(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) token.content = token.content.replace(SCOPED_ABBR_RE, replaceFn);
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace_rare(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) {
			if (RARE_RE.test(token.content)) token.content = token.content.replace(/\+-/g, "±").replace(/\.{2,}/g, "…").replace(/([?!])…/g, "$1..").replace(/([?!]){4,}/g, "$1$1$1").replace(/,{2,}/g, ",").replace(/(^|[^-])---(?=[^-]|$)/gm, "$1—").replace(/(^|\s)--(?=\s|$)/gm, "$1–").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm, "$1–");
		}
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace(state) {
	let blkIdx;
	if (!state.md.options.typographer) return;
	for (blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline") continue;
		if (SCOPED_ABBR_TEST_RE.test(state.tokens[blkIdx].content)) replace_scoped(state.tokens[blkIdx].children);
		if (RARE_RE.test(state.tokens[blkIdx].content)) replace_rare(state.tokens[blkIdx].children);
	}
}
var QUOTE_TEST_RE = /['"]/;
var QUOTE_RE = /['"]/g;
var APOSTROPHE = "’";
var MAX_OPENERS = 1e3;
function truncateStack(stack, heads, length) {
	while (stack.length > length) {
		const item = stack.pop();
		if (item.isSingleQuote) heads.single = item.prevSameQuoteIdx;
		else heads.double = item.prevSameQuoteIdx;
	}
}
function addReplacement(replacements, tokenIdx, pos, ch) {
	if (!replacements[tokenIdx]) replacements[tokenIdx] = [];
	replacements[tokenIdx].push({
		pos,
		ch
	});
}
function applyReplacements(str, replacements) {
	let result = "";
	let lastPos = 0;
	replacements.sort((a, b) => a.pos - b.pos);
	for (let i = 0; i < replacements.length; i++) {
		const replacement = replacements[i];
		result += str.slice(lastPos, replacement.pos) + replacement.ch;
		lastPos = replacement.pos + 1;
	}
	return result + str.slice(lastPos);
}
function process_inlines(tokens, state) {
	let j;
	const stack = [];
	const heads = {
		single: -1,
		double: -1
	};
	const replacements = {};
	for (let i = 0; i < tokens.length; i++) {
		const token = tokens[i];
		const thisLevel = tokens[i].level;
		for (j = stack.length - 1; j >= 0; j--) if (stack[j].level <= thisLevel) break;
		truncateStack(stack, heads, j + 1);
		if (token.type !== "text") continue;
		const text = token.content;
		let pos = 0;
		const max = text.length;
		OUTER: while (pos < max) {
			QUOTE_RE.lastIndex = pos;
			const t = QUOTE_RE.exec(text);
			if (!t) break;
			let canOpen = true;
			let canClose = true;
			pos = t.index + 1;
			const isSingle = t[0] === "'";
			let lastChar = 32;
			if (t.index - 1 >= 0) lastChar = text.charCodeAt(t.index - 1);
			else for (j = i - 1; j >= 0; j--) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				lastChar = tokens[j].content.charCodeAt(tokens[j].content.length - 1);
				break;
			}
			let nextChar = 32;
			if (pos < max) nextChar = text.charCodeAt(pos);
			else for (j = i + 1; j < tokens.length; j++) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				nextChar = tokens[j].content.charCodeAt(0);
				break;
			}
			const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
			const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
			const isLastWhiteSpace = isWhiteSpace(lastChar);
			const isNextWhiteSpace = isWhiteSpace(nextChar);
			if (isNextWhiteSpace) canOpen = false;
			else if (isNextPunctChar) {
				if (!(isLastWhiteSpace || isLastPunctChar)) canOpen = false;
			}
			if (isLastWhiteSpace) canClose = false;
			else if (isLastPunctChar) {
				if (!(isNextWhiteSpace || isNextPunctChar)) canClose = false;
			}
			if (nextChar === 34 && t[0] === "\"") {
				if (lastChar >= 48 && lastChar <= 57) canClose = canOpen = false;
			}
			if (canOpen && canClose) {
				canOpen = isLastPunctChar;
				canClose = isNextPunctChar;
			}
			if (!canOpen && !canClose) {
				if (isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
				continue;
			}
			if (canClose) {
				j = isSingle ? heads.single : heads.double;
				if (j >= 0 && stack[j].level === thisLevel) {
					const item = stack[j];
					let openQuote;
					let closeQuote;
					if (isSingle) {
						openQuote = state.md.options.quotes[2];
						closeQuote = state.md.options.quotes[3];
					} else {
						openQuote = state.md.options.quotes[0];
						closeQuote = state.md.options.quotes[1];
					}
					addReplacement(replacements, i, t.index, closeQuote);
					addReplacement(replacements, item.tokenIdx, item.contentPos, openQuote);
					truncateStack(stack, heads, j);
					continue OUTER;
				}
			}
			if (canOpen) {
				if (stack.length >= MAX_OPENERS) return;
				stack.push({
					tokenIdx: i,
					contentPos: t.index,
					isSingleQuote: isSingle,
					level: thisLevel,
					prevSameQuoteIdx: isSingle ? heads.single : heads.double
				});
				if (isSingle) heads.single = stack.length - 1;
				else heads.double = stack.length - 1;
			} else if (canClose && isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
		}
	}
	Object.keys(replacements).forEach(function(tokenIdx) {
		const idx = Number(tokenIdx);
		tokens[idx].content = applyReplacements(tokens[idx].content, replacements[tokenIdx]);
	});
}
function smartquotes(state) {
	if (!state.md.options.typographer) return;
	for (let blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline" || !QUOTE_TEST_RE.test(state.tokens[blkIdx].content)) continue;
		process_inlines(state.tokens[blkIdx].children, state);
	}
}
function join_alt(tokens) {
	let curr, last;
	const max = tokens.length;
	for (curr = 0; curr < max; curr++) if (tokens[curr].type === "text_special") tokens[curr].type = "text";
	for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
	else {
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (curr !== last) tokens.length = last;
}
function text_join(state) {
	let curr, last;
	const blockTokens = state.tokens;
	const l = blockTokens.length;
	for (let j = 0; j < l; j++) {
		if (blockTokens[j].type !== "inline") continue;
		const tokens = blockTokens[j].children;
		const max = tokens.length;
		for (curr = 0; curr < max; curr++) {
			if (tokens[curr].type === "text_special") tokens[curr].type = "text";
			if (tokens[curr].children) join_alt(tokens[curr].children);
		}
		for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
		if (curr !== last) tokens.length = last;
	}
}
var _rules$2 = [
	["normalize", normalize],
	["block", block],
	["strip_references", strip_references],
	["inline", inline],
	["linkify", linkify$1],
	["replacements", replace],
	["smartquotes", smartquotes],
	["text_join", text_join]
];
/**
* Top-level rules executor. Glues block/inline parsers and does intermediate
* transformations.
*/
var ParserCore = class {
	constructor() {
		_defineProperty(
			this,
			/**
			* {@link Ruler} instance. Keep configuration of core rules.
			*/
			"ruler",
			new Ruler()
		);
		_defineProperty(this, "State", StateCore);
		for (let i = 0; i < _rules$2.length; i++) this.ruler.push(_rules$2[i][0], _rules$2[i][1]);
	}
	/**
	* Executes core chain rules.
	*/
	process(state) {
		const rules = this.ruler.getRules("");
		for (let i = 0, l = rules.length; i < l; i++) rules[i](state);
	}
};
/** Mutable state passed to block rules while tokenizing a source document. */
var StateBlock = class {
	constructor(src, md, env, tokens) {
		_defineProperty(this, "bMarks", []);
		_defineProperty(this, "eMarks", []);
		_defineProperty(this, "tShift", []);
		_defineProperty(this, "sCount", []);
		_defineProperty(this, "bsCount", []);
		_defineProperty(this, "blkIndent", 0);
		_defineProperty(this, "line", 0);
		_defineProperty(this, "lineMax", 0);
		_defineProperty(this, "tight", false);
		_defineProperty(this, "listIndent", -1);
		_defineProperty(this, "parentType", "root");
		_defineProperty(this, "level", 0);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.md = md;
		this.env = env;
		this.tokens = tokens;
		const s = this.src;
		for (let start = 0, pos = 0, indent = 0, offset = 0, len = s.length, indent_found = false; pos < len; pos++) {
			const ch = s.charCodeAt(pos);
			if (!indent_found) {
				if (isSpace(ch)) {
					indent++;
					if (ch === 9) offset += 4 - offset % 4;
					else offset++;
					continue;
				} else indent_found = true;
			}
			if (ch === 10 || pos === len - 1) {
				if (ch !== 10) pos++;
				this.bMarks.push(start);
				this.eMarks.push(pos);
				this.tShift.push(indent);
				this.sCount.push(offset);
				this.bsCount.push(0);
				indent_found = false;
				indent = 0;
				offset = 0;
				start = pos + 1;
			}
		}
		this.bMarks.push(s.length);
		this.eMarks.push(s.length);
		this.tShift.push(0);
		this.sCount.push(0);
		this.bsCount.push(0);
		this.lineMax = this.bMarks.length - 1;
	}
	push(type, tag, nesting) {
		const token = new Token(type, tag, nesting);
		token.block = true;
		if (nesting < 0) this.level--;
		token.level = this.level;
		if (nesting > 0) this.level++;
		this.tokens.push(token);
		return token;
	}
	isEmpty(line) {
		return this.bMarks[line] + this.tShift[line] >= this.eMarks[line];
	}
	skipEmptyLines(from) {
		for (let max = this.lineMax; from < max; from++) if (this.bMarks[from] + this.tShift[from] < this.eMarks[from]) break;
		return from;
	}
	skipSpaces(pos) {
		for (let max = this.src.length; pos < max; pos++) if (!isSpace(this.src.charCodeAt(pos))) break;
		return pos;
	}
	skipSpacesBack(pos, min) {
		if (pos <= min) return pos;
		while (pos > min) if (!isSpace(this.src.charCodeAt(--pos))) return pos + 1;
		return pos;
	}
	skipChars(pos, code) {
		for (let max = this.src.length; pos < max; pos++) if (this.src.charCodeAt(pos) !== code) break;
		return pos;
	}
	skipCharsBack(pos, code, min) {
		if (pos <= min) return pos;
		while (pos > min) if (code !== this.src.charCodeAt(--pos)) return pos + 1;
		return pos;
	}
	getLines(begin, end, indent, keepLastLF) {
		if (begin >= end) return "";
		const queue = new Array(end - begin);
		for (let i = 0, line = begin; line < end; line++, i++) {
			let lineIndent = 0;
			const lineStart = this.bMarks[line];
			let first = lineStart;
			let last;
			if (line + 1 < end || keepLastLF) last = this.eMarks[line] + 1;
			else last = this.eMarks[line];
			while (first < last && lineIndent < indent) {
				const ch = this.src.charCodeAt(first);
				if (isSpace(ch)) {
					if (ch === 9) lineIndent += 4 - (lineIndent + this.bsCount[line]) % 4;
					else lineIndent++;
				} else if (first - lineStart < this.tShift[line]) lineIndent++;
				else break;
				first++;
			}
			if (lineIndent > indent) queue[i] = new Array(lineIndent - indent + 1).join(" ") + this.src.slice(first, last);
			else queue[i] = this.src.slice(first, last);
		}
		return queue.join("");
	}
};
var MAX_AUTOCOMPLETED_CELLS = 65536;
function getLine(state, line) {
	const pos = state.bMarks[line] + state.tShift[line];
	const max = state.eMarks[line];
	return state.src.slice(pos, max);
}
function escapedSplit(str) {
	const result = [];
	const max = str.length;
	let pos = 0;
	let ch = str.charCodeAt(pos);
	let isEscaped = false;
	let lastPos = 0;
	let current = "";
	while (pos < max) {
		if (ch === 124) {
			if (!isEscaped) {
				result.push(current + str.substring(lastPos, pos));
				current = "";
				lastPos = pos + 1;
			} else {
				current += str.substring(lastPos, pos - 1);
				lastPos = pos;
			}
		}
		isEscaped = ch === 92;
		pos++;
		ch = str.charCodeAt(pos);
	}
	result.push(current + str.substring(lastPos));
	return result;
}
function table(state, startLine, endLine, silent) {
	if (startLine + 2 > endLine) return false;
	let nextLine = startLine + 1;
	if (state.sCount[nextLine] < state.blkIndent) return false;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[nextLine] + state.tShift[nextLine];
	if (pos >= state.eMarks[nextLine]) return false;
	const firstCh = state.src.charCodeAt(pos++);
	if (firstCh !== 124 && firstCh !== 45 && firstCh !== 58) return false;
	if (pos >= state.eMarks[nextLine]) return false;
	const secondCh = state.src.charCodeAt(pos++);
	if (secondCh !== 124 && secondCh !== 45 && secondCh !== 58 && !isSpace(secondCh)) return false;
	if (firstCh === 45 && isSpace(secondCh)) return false;
	while (pos < state.eMarks[nextLine]) {
		const ch = state.src.charCodeAt(pos);
		if (ch !== 124 && ch !== 45 && ch !== 58 && !isSpace(ch)) return false;
		pos++;
	}
	let lineText = getLine(state, startLine + 1);
	let columns = lineText.split("|");
	const aligns = [];
	for (let i = 0; i < columns.length; i++) {
		const t = columns[i].trim();
		if (!t) {
			if (i === 0 || i === columns.length - 1) continue;
			else return false;
		}
		if (!/^:?-+:?$/.test(t)) return false;
		if (t.charCodeAt(t.length - 1) === 58) aligns.push(t.charCodeAt(0) === 58 ? "center" : "right");
		else if (t.charCodeAt(0) === 58) aligns.push("left");
		else aligns.push("");
	}
	lineText = getLine(state, startLine).trim();
	if (lineText.indexOf("|") === -1) return false;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	columns = escapedSplit(lineText);
	if (columns.length && columns[0] === "") columns.shift();
	if (columns.length && columns[columns.length - 1] === "") columns.pop();
	const columnCount = columns.length;
	if (columnCount === 0 || columnCount !== aligns.length) return false;
	if (silent) return true;
	const oldParentType = state.parentType;
	state.parentType = "table";
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const token_to = state.push("table_open", "table", 1);
	const tableLines = [startLine, 0];
	token_to.map = tableLines;
	const token_tho = state.push("thead_open", "thead", 1);
	token_tho.map = [startLine, startLine + 1];
	const token_htro = state.push("tr_open", "tr", 1);
	token_htro.map = [startLine, startLine + 1];
	for (let i = 0; i < columns.length; i++) {
		const token_ho = state.push("th_open", "th", 1);
		if (aligns[i]) token_ho.attrs = [["style", `text-align:${aligns[i]}`]];
		const token_il = state.push("inline", "", 0);
		token_il.content = columns[i].trim();
		token_il.children = [];
		state.push("th_close", "th", -1);
	}
	state.push("tr_close", "tr", -1);
	state.push("thead_close", "thead", -1);
	let tbodyLines;
	let autocompletedCells = 0;
	for (nextLine = startLine + 2; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		lineText = getLine(state, nextLine).trim();
		if (!lineText) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		columns = escapedSplit(lineText);
		if (columns.length && columns[0] === "") columns.shift();
		if (columns.length && columns[columns.length - 1] === "") columns.pop();
		autocompletedCells += columnCount - columns.length;
		if (autocompletedCells > MAX_AUTOCOMPLETED_CELLS) break;
		if (nextLine === startLine + 2) {
			const token_tbo = state.push("tbody_open", "tbody", 1);
			token_tbo.map = tbodyLines = [startLine + 2, 0];
		}
		const token_tro = state.push("tr_open", "tr", 1);
		token_tro.map = [nextLine, nextLine + 1];
		for (let i = 0; i < columnCount; i++) {
			const token_tdo = state.push("td_open", "td", 1);
			if (aligns[i]) token_tdo.attrs = [["style", `text-align:${aligns[i]}`]];
			const token_il = state.push("inline", "", 0);
			token_il.content = columns[i] ? columns[i].trim() : "";
			token_il.children = [];
			state.push("td_close", "td", -1);
		}
		state.push("tr_close", "tr", -1);
	}
	if (tbodyLines) {
		state.push("tbody_close", "tbody", -1);
		tbodyLines[1] = nextLine;
	}
	state.push("table_close", "table", -1);
	tableLines[1] = nextLine;
	state.parentType = oldParentType;
	state.line = nextLine;
	return true;
}
function code(state, startLine, endLine) {
	if (state.sCount[startLine] - state.blkIndent < 4) return false;
	let nextLine = startLine + 1;
	let last = nextLine;
	while (nextLine < endLine) {
		if (state.isEmpty(nextLine)) {
			nextLine++;
			continue;
		}
		if (state.sCount[nextLine] - state.blkIndent >= 4) {
			nextLine++;
			last = nextLine;
			continue;
		}
		break;
	}
	state.line = last;
	const token = state.push("code_block", "code", 0);
	token.content = state.getLines(startLine, last, 4 + state.blkIndent, false) + "\n";
	token.map = [startLine, state.line];
	return true;
}
function fence(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (pos + 3 > max) return false;
	const marker = state.src.charCodeAt(pos);
	if (marker !== 126 && marker !== 96) return false;
	let mem = pos;
	pos = state.skipChars(pos, marker);
	let len = pos - mem;
	if (len < 3) return false;
	const markup = state.src.slice(mem, pos);
	const params = state.src.slice(pos, max);
	if (marker === 96) {
		if (params.indexOf(String.fromCharCode(marker)) >= 0) return false;
	}
	if (silent) return true;
	let nextLine = startLine;
	let haveEndMarker = false;
	for (;;) {
		nextLine++;
		if (nextLine >= endLine) break;
		pos = mem = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos < max && state.sCount[nextLine] < state.blkIndent) break;
		if (state.src.charCodeAt(pos) !== marker) continue;
		if (state.sCount[nextLine] - state.blkIndent >= 4) continue;
		pos = state.skipChars(pos, marker);
		if (pos - mem < len) continue;
		pos = state.skipSpaces(pos);
		if (pos < max) continue;
		haveEndMarker = true;
		break;
	}
	len = state.sCount[startLine];
	state.line = nextLine + (haveEndMarker ? 1 : 0);
	const token = state.push("fence", "code", 0);
	token.info = params;
	token.content = state.getLines(startLine + 1, nextLine, len, true);
	token.markup = markup;
	token.map = [startLine, state.line];
	return true;
}
function blockquote(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	const oldLineMax = state.lineMax;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (state.src.charCodeAt(pos) !== 62) return false;
	if (silent) return true;
	const oldBMarks = [];
	const oldBSCount = [];
	const oldSCount = [];
	const oldTShift = [];
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const oldParentType = state.parentType;
	state.parentType = "blockquote";
	let lastLineEmpty = false;
	let nextLine;
	for (nextLine = startLine; nextLine < endLine; nextLine++) {
		const isOutdented = state.sCount[nextLine] < state.blkIndent;
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos >= max) break;
		if (state.src.charCodeAt(pos++) === 62 && !isOutdented) {
			let initial = state.sCount[nextLine] + 1;
			let spaceAfterMarker;
			let adjustTab;
			if (state.src.charCodeAt(pos) === 32) {
				pos++;
				initial++;
				adjustTab = false;
				spaceAfterMarker = true;
			} else if (state.src.charCodeAt(pos) === 9) {
				spaceAfterMarker = true;
				if ((state.bsCount[nextLine] + initial) % 4 === 3) {
					pos++;
					initial++;
					adjustTab = false;
				} else adjustTab = true;
			} else spaceAfterMarker = false;
			let offset = initial;
			oldBMarks.push(state.bMarks[nextLine]);
			state.bMarks[nextLine] = pos;
			while (pos < max) {
				const ch = state.src.charCodeAt(pos);
				if (isSpace(ch)) {
					if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine] + (adjustTab ? 1 : 0)) % 4;
					else offset++;
				} else break;
				pos++;
			}
			lastLineEmpty = pos >= max;
			oldBSCount.push(state.bsCount[nextLine]);
			state.bsCount[nextLine] = state.sCount[nextLine] + 1 + (spaceAfterMarker ? 1 : 0);
			oldSCount.push(state.sCount[nextLine]);
			state.sCount[nextLine] = offset - initial;
			oldTShift.push(state.tShift[nextLine]);
			state.tShift[nextLine] = pos - state.bMarks[nextLine];
			continue;
		}
		if (lastLineEmpty) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) {
			state.lineMax = nextLine;
			if (state.blkIndent !== 0) {
				oldBMarks.push(state.bMarks[nextLine]);
				oldBSCount.push(state.bsCount[nextLine]);
				oldTShift.push(state.tShift[nextLine]);
				oldSCount.push(state.sCount[nextLine]);
				state.sCount[nextLine] -= state.blkIndent;
			}
			break;
		}
		oldBMarks.push(state.bMarks[nextLine]);
		oldBSCount.push(state.bsCount[nextLine]);
		oldTShift.push(state.tShift[nextLine]);
		oldSCount.push(state.sCount[nextLine]);
		state.sCount[nextLine] = -1;
	}
	const oldIndent = state.blkIndent;
	state.blkIndent = 0;
	const token_o = state.push("blockquote_open", "blockquote", 1);
	token_o.markup = ">";
	const lines = [startLine, 0];
	token_o.map = lines;
	state.md.block.tokenize(state, startLine, nextLine);
	const token_c = state.push("blockquote_close", "blockquote", -1);
	token_c.markup = ">";
	state.lineMax = oldLineMax;
	state.parentType = oldParentType;
	lines[1] = state.line;
	for (let i = 0; i < oldTShift.length; i++) {
		state.bMarks[i + startLine] = oldBMarks[i];
		state.tShift[i + startLine] = oldTShift[i];
		state.sCount[i + startLine] = oldSCount[i];
		state.bsCount[i + startLine] = oldBSCount[i];
	}
	state.blkIndent = oldIndent;
	return true;
}
function hr(state, startLine, endLine, silent) {
	const max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 95) return false;
	let cnt = 1;
	while (pos < max) {
		const ch = state.src.charCodeAt(pos++);
		if (ch !== marker && !isSpace(ch)) return false;
		if (ch === marker) cnt++;
	}
	if (cnt < 3) return false;
	if (silent) return true;
	state.line = startLine + 1;
	const token = state.push("hr", "hr", 0);
	token.map = [startLine, state.line];
	token.markup = Array(cnt + 1).join(String.fromCharCode(marker));
	return true;
}
function skipBulletListMarker(state, startLine) {
	const max = state.eMarks[startLine];
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 43) return -1;
	if (pos < max) {
		if (!isSpace(state.src.charCodeAt(pos))) return -1;
	}
	return pos;
}
function skipOrderedListMarker(state, startLine) {
	const start = state.bMarks[startLine] + state.tShift[startLine];
	const max = state.eMarks[startLine];
	let pos = start;
	if (pos + 1 >= max) return -1;
	let ch = state.src.charCodeAt(pos++);
	if (ch < 48 || ch > 57) return -1;
	for (;;) {
		if (pos >= max) return -1;
		ch = state.src.charCodeAt(pos++);
		if (ch >= 48 && ch <= 57) {
			if (pos - start >= 10) return -1;
			continue;
		}
		if (ch === 41 || ch === 46) break;
		return -1;
	}
	if (pos < max) {
		ch = state.src.charCodeAt(pos);
		if (!isSpace(ch)) return -1;
	}
	return pos;
}
function markTightParagraphs(state, idx) {
	const level = state.level + 2;
	for (let i = idx + 2, l = state.tokens.length - 2; i < l; i++) if (state.tokens[i].level === level && state.tokens[i].type === "paragraph_open") {
		state.tokens[i + 2].hidden = true;
		state.tokens[i].hidden = true;
		i += 2;
	}
}
function list(state, startLine, endLine, silent) {
	let max, pos, start, token;
	let nextLine = startLine;
	let tight = true;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	if (state.listIndent >= 0 && state.sCount[nextLine] - state.listIndent >= 4 && state.sCount[nextLine] < state.blkIndent) return false;
	let isTerminatingParagraph = false;
	if (silent && state.parentType === "paragraph") {
		if (state.sCount[nextLine] >= state.blkIndent) isTerminatingParagraph = true;
	}
	let isOrdered;
	let markerValue;
	let posAfterMarker;
	if ((posAfterMarker = skipOrderedListMarker(state, nextLine)) >= 0) {
		isOrdered = true;
		start = state.bMarks[nextLine] + state.tShift[nextLine];
		markerValue = Number(state.src.slice(start, posAfterMarker - 1));
		if (isTerminatingParagraph && markerValue !== 1) return false;
	} else if ((posAfterMarker = skipBulletListMarker(state, nextLine)) >= 0) isOrdered = false;
	else return false;
	if (isTerminatingParagraph) {
		if (state.skipSpaces(posAfterMarker) >= state.eMarks[nextLine]) return false;
	}
	if (silent) return true;
	const markerCharCode = state.src.charCodeAt(posAfterMarker - 1);
	const listTokIdx = state.tokens.length;
	if (isOrdered) {
		token = state.push("ordered_list_open", "ol", 1);
		if (markerValue !== 1) token.attrs = [["start", markerValue]];
	} else token = state.push("bullet_list_open", "ul", 1);
	const listLines = [nextLine, 0];
	token.map = listLines;
	token.markup = String.fromCharCode(markerCharCode);
	let prevEmptyEnd = false;
	const terminatorRules = state.md.block.ruler.getRules("list");
	const oldParentType = state.parentType;
	state.parentType = "list";
	while (nextLine < endLine) {
		pos = posAfterMarker;
		max = state.eMarks[nextLine];
		const initial = state.sCount[nextLine] + posAfterMarker - (state.bMarks[nextLine] + state.tShift[nextLine]);
		let offset = initial;
		while (pos < max) {
			const ch = state.src.charCodeAt(pos);
			if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine]) % 4;
			else if (ch === 32) offset++;
			else break;
			pos++;
		}
		const contentStart = pos;
		let indentAfterMarker;
		if (contentStart >= max) indentAfterMarker = 1;
		else indentAfterMarker = offset - initial;
		if (indentAfterMarker > 4) indentAfterMarker = 1;
		const indent = initial + indentAfterMarker;
		token = state.push("list_item_open", "li", 1);
		token.markup = String.fromCharCode(markerCharCode);
		const itemLines = [nextLine, 0];
		token.map = itemLines;
		if (isOrdered) token.info = state.src.slice(start, posAfterMarker - 1);
		const oldTight = state.tight;
		const oldTShift = state.tShift[nextLine];
		const oldSCount = state.sCount[nextLine];
		const oldListIndent = state.listIndent;
		state.listIndent = state.blkIndent;
		state.blkIndent = indent;
		state.tight = true;
		state.tShift[nextLine] = contentStart - state.bMarks[nextLine];
		state.sCount[nextLine] = offset;
		if (contentStart >= max && state.isEmpty(nextLine + 1)) state.line = Math.min(state.line + 2, endLine);
		else state.md.block.tokenize(state, nextLine, endLine);
		if (!state.tight || prevEmptyEnd) tight = false;
		prevEmptyEnd = state.line - nextLine > 1 && state.isEmpty(state.line - 1);
		state.blkIndent = state.listIndent;
		state.listIndent = oldListIndent;
		state.tShift[nextLine] = oldTShift;
		state.sCount[nextLine] = oldSCount;
		state.tight = oldTight;
		token = state.push("list_item_close", "li", -1);
		token.markup = String.fromCharCode(markerCharCode);
		nextLine = state.line;
		itemLines[1] = nextLine;
		if (nextLine >= endLine) break;
		if (state.sCount[nextLine] < state.blkIndent) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		if (isOrdered) {
			posAfterMarker = skipOrderedListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
			start = state.bMarks[nextLine] + state.tShift[nextLine];
		} else {
			posAfterMarker = skipBulletListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
		}
		if (markerCharCode !== state.src.charCodeAt(posAfterMarker - 1)) break;
	}
	if (isOrdered) token = state.push("ordered_list_close", "ol", -1);
	else token = state.push("bullet_list_close", "ul", -1);
	token.markup = String.fromCharCode(markerCharCode);
	listLines[1] = nextLine;
	state.line = nextLine;
	state.parentType = oldParentType;
	if (tight) markTightParagraphs(state, listTokIdx);
	return true;
}
var MAX_LABEL_LENGTH = 999;
function countCodePoints(str) {
	let length = str.length;
	for (let i = 0; i < str.length - 1; i++) {
		const high = str.charCodeAt(i);
		if (high < 55296 || high > 56319) continue;
		const low = str.charCodeAt(i + 1);
		if (low >= 56320 && low <= 57343) {
			length--;
			i++;
		}
	}
	return length;
}
function lineEnd(state, line) {
	return Math.min(state.eMarks[line] + 1, state.src.length);
}
function getNextLinePos(state, nextLine) {
	const endLine = state.lineMax;
	if (nextLine >= endLine || state.isEmpty(nextLine)) return -1;
	let isContinuation = false;
	if (state.sCount[nextLine] - state.blkIndent > 3) isContinuation = true;
	if (state.sCount[nextLine] < 0) isContinuation = true;
	if (!isContinuation) {
		const terminatorRules = state.md.block.ruler.getRules("reference");
		const oldParentType = state.parentType;
		state.parentType = "reference";
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		state.parentType = oldParentType;
		if (terminate) return -1;
	}
	return state.bMarks[nextLine] + state.tShift[nextLine];
}
function reference(state, startLine, _endLine, silent) {
	const src = state.src;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let nextLine = startLine + 1;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (src.charCodeAt(pos) !== 91) return false;
	let max = lineEnd(state, startLine);
	let rawLabel = "";
	let labelEnd = -1;
	let segmentStart = ++pos;
	while (pos < max) {
		if (rawLabel.length + pos - segmentStart > MAX_LABEL_LENGTH * 2) return false;
		let ch = src.charCodeAt(pos);
		if (ch === 91) return false;
		if (ch === 93) {
			labelEnd = pos;
			break;
		}
		if (ch === 92) ch = src.charCodeAt(++pos);
		if (ch === 10 && pos < max) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) return false;
			rawLabel += src.slice(segmentStart, max);
			pos = segmentStart = nextPos;
			max = lineEnd(state, nextLine++);
			continue;
		}
		pos++;
	}
	if (labelEnd < 0 || src.charCodeAt(labelEnd + 1) !== 58) return false;
	rawLabel += src.slice(segmentStart, labelEnd);
	if (rawLabel.length > MAX_LABEL_LENGTH && countCodePoints(rawLabel) > MAX_LABEL_LENGTH) return false;
	pos = labelEnd + 2;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const destRes = state.md.helpers.parseLinkDestination(src, pos, max);
	if (!destRes.ok) return false;
	const href = state.md.normalizeLink(destRes.str);
	if (!state.md.validateLink(href)) return false;
	pos = destRes.pos;
	const destEndPos = pos;
	const destEndMax = max;
	const destEndLineNo = nextLine;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const titleStart = pos;
	let titleRes = state.md.helpers.parseLinkTitle(src, pos, max);
	while (titleRes.can_continue) {
		const nextPos = getNextLinePos(state, nextLine);
		if (nextPos < 0) break;
		pos = nextPos;
		max = lineEnd(state, nextLine++);
		titleRes = state.md.helpers.parseLinkTitle(src, pos, max, titleRes);
	}
	let title;
	if (titleStart !== destEndPos && titleRes.ok) {
		title = titleRes.str;
		pos = titleRes.pos;
	} else {
		title = "";
		pos = destEndPos;
		max = destEndMax;
		nextLine = destEndLineNo;
	}
	while (pos < max) {
		if (!isSpace(src.charCodeAt(pos))) break;
		pos++;
	}
	if (pos < max && src.charCodeAt(pos) !== 10) {
		if (title) {
			title = "";
			pos = destEndPos;
			max = destEndMax;
			nextLine = destEndLineNo;
			while (pos < max) {
				if (!isSpace(src.charCodeAt(pos))) break;
				pos++;
			}
		}
	}
	if (pos < max && src.charCodeAt(pos) !== 10) return false;
	const label = normalizeReference(rawLabel);
	if (!label) return false;
	/* istanbul ignore if */
	if (silent) return true;
	if (typeof state.env.references === "undefined") state.env.references = {};
	if (typeof state.env.references[label] === "undefined") state.env.references[label] = {
		title,
		href
	};
	const token = state.push("reference_definition", "", 0);
	token.map = [startLine, nextLine];
	token.hidden = true;
	const meta = Object.create(null);
	meta.label = label;
	token.meta = meta;
	state.line = nextLine;
	return true;
}
var html_blocks_default = [
	"address",
	"article",
	"aside",
	"base",
	"basefont",
	"blockquote",
	"body",
	"caption",
	"center",
	"col",
	"colgroup",
	"dd",
	"details",
	"dialog",
	"dir",
	"div",
	"dl",
	"dt",
	"fieldset",
	"figcaption",
	"figure",
	"footer",
	"form",
	"frame",
	"frameset",
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6",
	"head",
	"header",
	"hr",
	"html",
	"iframe",
	"legend",
	"li",
	"link",
	"main",
	"menu",
	"menuitem",
	"nav",
	"noframes",
	"ol",
	"optgroup",
	"option",
	"p",
	"param",
	"search",
	"section",
	"summary",
	"table",
	"tbody",
	"td",
	"tfoot",
	"th",
	"thead",
	"title",
	"tr",
	"track",
	"ul"
];
var open_tag = `<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`;
var close_tag = "<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";
new RegExp(`^(?:${open_tag}|${close_tag}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);
var HTML_OPEN_CLOSE_TAG_RE = new RegExp(`^(?:${open_tag}|${close_tag})`);
var HTML_SEQUENCES = [
	[
		/^<(script|pre|style|textarea)(?=(\s|>|$))/i,
		/<\/(script|pre|style|textarea)>/i,
		true
	],
	[
		/^<!--/,
		/-->/,
		true
	],
	[
		/^<\?/,
		/\?>/,
		true
	],
	[
		/^<![A-Za-z]/,
		/>/,
		true
	],
	[
		/^<!\[CDATA\[/,
		/\]\]>/,
		true
	],
	[
		new RegExp(`^</?(${html_blocks_default.join("|")})(?=(\\s|/?>|$))`, "i"),
		/^$/,
		true
	],
	[
		new RegExp(`${HTML_OPEN_CLOSE_TAG_RE.source}\\s*$`),
		/^$/,
		false
	]
];
function html_block(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (!state.md.options.html) return false;
	if (state.src.charCodeAt(pos) !== 60) return false;
	let lineText = state.src.slice(pos, max);
	let i = 0;
	for (; i < HTML_SEQUENCES.length; i++) if (HTML_SEQUENCES[i][0].test(lineText)) break;
	if (i === HTML_SEQUENCES.length) return false;
	if (silent) return HTML_SEQUENCES[i][2];
	let nextLine = startLine + 1;
	const endsOnBlankLine = HTML_SEQUENCES[i][1].test("");
	if (!HTML_SEQUENCES[i][1].test(lineText)) for (; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) {
			if (endsOnBlankLine || !state.isEmpty(nextLine)) break;
		}
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		lineText = state.src.slice(pos, max);
		if (HTML_SEQUENCES[i][1].test(lineText)) {
			if (lineText.length !== 0) nextLine++;
			break;
		}
	}
	state.line = nextLine;
	const token = state.push("html_block", "", 0);
	token.map = [startLine, nextLine];
	token.content = state.getLines(startLine, nextLine, state.blkIndent, true);
	return true;
}
function heading(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let ch = state.src.charCodeAt(pos);
	if (ch !== 35 || pos >= max) return false;
	let level = 1;
	ch = state.src.charCodeAt(++pos);
	while (ch === 35 && pos < max && level <= 6) {
		level++;
		ch = state.src.charCodeAt(++pos);
	}
	if (level > 6 || pos < max && !isSpace(ch)) return false;
	if (silent) return true;
	max = state.skipSpacesBack(max, pos);
	const tmp = state.skipCharsBack(max, 35, pos);
	if (tmp > pos && isSpace(state.src.charCodeAt(tmp - 1))) max = tmp;
	state.line = startLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = "########".slice(0, level);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = asciiTrim(state.src.slice(pos, max));
	token_i.map = [startLine, state.line];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = "########".slice(0, level);
	return true;
}
function lheading(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	const oldParentType = state.parentType;
	state.parentType = "paragraph";
	let level = 0;
	let marker;
	let nextLine = startLine + 1;
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] >= state.blkIndent) {
			let pos = state.bMarks[nextLine] + state.tShift[nextLine];
			const max = state.eMarks[nextLine];
			if (pos < max) {
				marker = state.src.charCodeAt(pos);
				if (marker === 45 || marker === 61) {
					pos = state.skipChars(pos, marker);
					pos = state.skipSpaces(pos);
					if (pos >= max) {
						level = marker === 61 ? 1 : 2;
						break;
					}
				}
			}
		}
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	if (!level) {
		state.parentType = oldParentType;
		return false;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = String.fromCharCode(marker);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line - 1];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = String.fromCharCode(marker);
	state.parentType = oldParentType;
	return true;
}
function paragraph(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	const oldParentType = state.parentType;
	let nextLine = startLine + 1;
	state.parentType = "paragraph";
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine;
	const token_o = state.push("paragraph_open", "p", 1);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line];
	token_i.children = [];
	state.push("paragraph_close", "p", -1);
	state.parentType = oldParentType;
	return true;
}
var _rules$1 = [
	[
		"table",
		table,
		["paragraph", "reference"]
	],
	["code", code],
	[
		"fence",
		fence,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"blockquote",
		blockquote,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"hr",
		hr,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"list",
		list,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["reference", reference],
	[
		"html_block",
		html_block,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	[
		"heading",
		heading,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["lheading", lheading],
	["paragraph", paragraph]
];
/**
* Block-level tokenizer.
*/
var ParserBlock = class {
	constructor() {
		_defineProperty(
			this,
			/**
			* {@link Ruler} instance. Keep configuration of block rules.
			*/
			"ruler",
			new Ruler()
		);
		_defineProperty(this, "State", StateBlock);
		for (let i = 0; i < _rules$1.length; i++) this.ruler.push(_rules$1[i][0], _rules$1[i][1], { alt: (_rules$1[i][2] || []).slice() });
	}
	tokenize(state, startLine, endLine) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		let line = startLine;
		let hasEmptyLines = false;
		while (line < endLine) {
			state.line = line = state.skipEmptyLines(line);
			if (line >= endLine) break;
			if (state.sCount[line] < state.blkIndent) break;
			if (state.level >= maxNesting) {
				state.line = endLine;
				break;
			}
			const prevLine = state.line;
			let ok = false;
			for (let i = 0; i < len; i++) {
				ok = rules[i](state, line, endLine, false);
				if (ok) {
					if (prevLine >= state.line) throw new Error("block rule didn't increment state.line");
					break;
				}
			}
			if (!ok) throw new Error("none of the block rules matched");
			state.tight = !hasEmptyLines;
			if (state.isEmpty(state.line - 1)) hasEmptyLines = true;
			line = state.line;
			if (line < endLine && state.isEmpty(line)) {
				hasEmptyLines = true;
				line++;
				state.line = line;
			}
		}
	}
	/**
	* Process input string and push block tokens into `outTokens`
	*/
	parse(src, md, env, outTokens) {
		if (!src) return;
		const state = new this.State(src, md, env, outTokens);
		this.tokenize(state, state.line, state.lineMax);
	}
};
/** Mutable state passed to inline rules while tokenizing inline content. */
var StateInline = class {
	constructor(src, md, env, outTokens) {
		_defineProperty(this, "pos", 0);
		_defineProperty(this, "level", 0);
		_defineProperty(this, "pending", "");
		_defineProperty(this, "pendingLevel", 0);
		_defineProperty(this, "cache", {});
		_defineProperty(this, "backticks", {});
		_defineProperty(this, "backticksScanned", false);
		_defineProperty(this, "skipHtmlSpecial", false);
		_defineProperty(this, "linkLevel", 0);
		_defineProperty(this, "delimiters", []);
		_defineProperty(this, "_prev_delimiters", []);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
		this.tokens = outTokens;
		this.tokens_meta = Array(outTokens.length);
		this.posMax = this.src.length;
	}
	pushPending() {
		const token = new Token("text", "", 0);
		token.content = this.pending;
		token.level = this.pendingLevel;
		this.tokens.push(token);
		this.pending = "";
		return token;
	}
	push(type, tag, nesting) {
		if (this.pending) this.pushPending();
		const token = new Token(type, tag, nesting);
		let token_meta = void 0;
		if (nesting < 0) {
			this.level--;
			this.delimiters = this._prev_delimiters.pop();
		}
		token.level = this.level;
		if (nesting > 0) {
			this.level++;
			this._prev_delimiters.push(this.delimiters);
			this.delimiters = [];
			token_meta = { delimiters: this.delimiters };
		}
		this.pendingLevel = this.level;
		this.tokens.push(token);
		this.tokens_meta.push(token_meta);
		return token;
	}
	scanDelims(start, canSplitWord) {
		const max = this.posMax;
		const marker = this.src.charCodeAt(start);
		let lastChar;
		if (start === 0) lastChar = 32;
		else if (start === 1) {
			lastChar = this.src.charCodeAt(0);
			if ((lastChar & 63488) === 55296) lastChar = 65533;
		} else {
			lastChar = this.src.charCodeAt(start - 1);
			if ((lastChar & 64512) === 56320) {
				const highSurr = this.src.charCodeAt(start - 2);
				lastChar = (highSurr & 64512) === 55296 ? 65536 + (highSurr - 55296 << 10) + (lastChar - 56320) : 65533;
			} else if ((lastChar & 64512) === 55296) lastChar = 65533;
		}
		let pos = start;
		while (pos < max && this.src.charCodeAt(pos) === marker) pos++;
		const count = pos - start;
		let nextChar = pos < max ? this.src.charCodeAt(pos) : 32;
		if ((nextChar & 64512) === 55296) {
			const lowSurr = this.src.charCodeAt(pos + 1);
			nextChar = (lowSurr & 64512) === 56320 ? 65536 + (nextChar - 55296 << 10) + (lowSurr - 56320) : 65533;
		} else if ((nextChar & 64512) === 56320) nextChar = 65533;
		const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
		const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
		const isLastWhiteSpace = isWhiteSpace(lastChar);
		const isNextWhiteSpace = isWhiteSpace(nextChar);
		const left_flanking = !isNextWhiteSpace && (!isNextPunctChar || isLastWhiteSpace || isLastPunctChar);
		const right_flanking = !isLastWhiteSpace && (!isLastPunctChar || isNextWhiteSpace || isNextPunctChar);
		return {
			can_open: left_flanking && (canSplitWord || !right_flanking || isLastPunctChar),
			can_close: right_flanking && (canSplitWord || !left_flanking || isNextPunctChar),
			length: count
		};
	}
};
function isTerminatorChar(ch) {
	switch (ch) {
		case 10:
		case 33:
		case 35:
		case 36:
		case 37:
		case 38:
		case 42:
		case 43:
		case 45:
		case 58:
		case 60:
		case 61:
		case 62:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 125:
		case 126: return true;
		default: return false;
	}
}
function text(state, silent) {
	let pos = state.pos;
	while (pos < state.posMax && !isTerminatorChar(state.src.charCodeAt(pos))) pos++;
	if (pos === state.pos) return false;
	if (!silent) state.pending += state.src.slice(state.pos, pos);
	state.pos = pos;
	return true;
}
function isAsciiAlpha(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122;
}
function isSchemeChar(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122 || code >= 48 && code <= 57 || code === 43 || code === 45 || code === 46;
}
function linkify(state, silent) {
	if (!state.md.options.linkify) return false;
	if (state.linkLevel > 0) return false;
	const pos = state.pos;
	const max = state.posMax;
	if (pos + 3 > max) return false;
	if (state.src.charCodeAt(pos) !== 58) return false;
	if (state.src.charCodeAt(pos + 1) !== 47) return false;
	if (state.src.charCodeAt(pos + 2) !== 47) return false;
	const protoMin = pos - Math.min(10, state.pending.length, pos);
	let protoStart = pos;
	while (protoStart > protoMin && isSchemeChar(state.src.charCodeAt(protoStart - 1))) protoStart--;
	if (protoStart === pos || !isAsciiAlpha(state.src.charCodeAt(protoStart))) return false;
	const protoLength = pos - protoStart;
	const link = state.md.linkify.matchAtStart(state.src.slice(protoStart));
	if (!link) return false;
	let url = link.url;
	if (url.length <= protoLength) return false;
	let urlEnd = url.length;
	while (urlEnd > 0 && url.charCodeAt(urlEnd - 1) === 42) urlEnd--;
	if (urlEnd !== url.length) url = url.slice(0, urlEnd);
	const fullUrl = state.md.normalizeLink(url);
	if (!state.md.validateLink(fullUrl)) return false;
	if (!silent) {
		state.pending = state.pending.slice(0, -protoLength);
		const token_o = state.push("link_open", "a", 1);
		token_o.attrs = [["href", fullUrl]];
		token_o.markup = "linkify";
		token_o.info = "auto";
		const token_t = state.push("text", "", 0);
		token_t.content = state.md.normalizeLinkText(url);
		const token_c = state.push("link_close", "a", -1);
		token_c.markup = "linkify";
		token_c.info = "auto";
	}
	state.pos += url.length - protoLength;
	return true;
}
function newline(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 10) return false;
	const pmax = state.pending.length - 1;
	const max = state.posMax;
	if (!silent) {
		if (pmax >= 0 && state.pending.charCodeAt(pmax) === 32) {
			if (pmax >= 1 && state.pending.charCodeAt(pmax - 1) === 32) {
				let ws = pmax - 1;
				while (ws >= 1 && state.pending.charCodeAt(ws - 1) === 32) ws--;
				state.pending = state.pending.slice(0, ws);
				state.push("hardbreak", "br", 0);
			} else {
				state.pending = state.pending.slice(0, -1);
				state.push("softbreak", "br", 0);
			}
		} else state.push("softbreak", "br", 0);
	}
	pos++;
	while (pos < max && isSpace(state.src.charCodeAt(pos))) pos++;
	state.pos = pos;
	return true;
}
var ESCAPED = [];
for (let i = 0; i < 256; i++) ESCAPED.push(0);
"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(ch) {
	ESCAPED[ch.charCodeAt(0)] = 1;
});
function escape(state, silent) {
	let pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 92) return false;
	pos++;
	if (pos >= max) return false;
	let ch1 = state.src.charCodeAt(pos);
	if (ch1 === 10) {
		if (!silent) state.push("hardbreak", "br", 0);
		pos++;
		while (pos < max) {
			ch1 = state.src.charCodeAt(pos);
			if (!isSpace(ch1)) break;
			pos++;
		}
		state.pos = pos;
		return true;
	}
	if (ch1 === 32) {
		if (!silent) {
			const token = state.push("text_special", "", 0);
			token.content = "\\";
			token.markup = "\\";
			token.info = "escape";
		}
		state.pos = pos;
		return true;
	}
	let escapedStr = state.src[pos];
	if (ch1 >= 55296 && ch1 <= 56319 && pos + 1 < max) {
		const ch2 = state.src.charCodeAt(pos + 1);
		if (ch2 >= 56320 && ch2 <= 57343) {
			escapedStr += state.src[pos + 1];
			pos++;
		}
	}
	const origStr = "\\" + escapedStr;
	if (!silent) {
		const token = state.push("text_special", "", 0);
		if (ch1 < 256 && ESCAPED[ch1] !== 0) token.content = escapedStr;
		else token.content = origStr;
		token.markup = origStr;
		token.info = "escape";
	}
	state.pos = pos + 1;
	return true;
}
function buildLastRuns(src) {
	const lastRuns = {};
	let pos = 0;
	while ((pos = src.indexOf("`", pos)) !== -1) {
		const start = pos;
		while (src.charCodeAt(++pos) === 96);
		lastRuns[pos - start] = start;
	}
	return lastRuns;
}
function backtick(state, silent) {
	var _state$backticks$open;
	const start = state.pos;
	if (state.src.charCodeAt(start) !== 96) return false;
	const max = state.posMax;
	let pos = start + 1;
	while (pos < max && state.src.charCodeAt(pos) === 96) pos++;
	const marker = state.src.slice(start, pos);
	const openerLength = marker.length;
	if (!state.backticksScanned) {
		state.backticks = buildLastRuns(state.src);
		state.backticksScanned = true;
	}
	if (((_state$backticks$open = state.backticks[openerLength]) !== null && _state$backticks$open !== void 0 ? _state$backticks$open : -1) >= pos) {
		let matchEnd = pos;
		let matchStart;
		while ((matchStart = state.src.indexOf("`", matchEnd)) !== -1 && matchStart < max) {
			matchEnd = matchStart + 1;
			while (state.src.charCodeAt(matchEnd) === 96) matchEnd++;
			if (matchEnd > max) break;
			if (matchEnd - matchStart === openerLength) {
				if (!silent) {
					const token = state.push("code_inline", "code", 0);
					token.markup = marker;
					let content = state.src.slice(pos, matchStart).replace(/\n/g, " ");
					if (content.startsWith(" ") && content.endsWith(" ") && /[^ ]/.test(content)) content = content.slice(1, -1);
					token.content = content;
				}
				state.pos = matchEnd;
				return true;
			}
		}
	}
	if (!silent) state.pending += marker;
	state.pos = pos;
	return true;
}
function strikethrough_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 126) return false;
	const scanned = state.scanDelims(state.pos, true);
	let len = scanned.length;
	const ch = String.fromCharCode(marker);
	if (len < 2) return false;
	let token;
	if (len % 2) {
		token = state.push("text", "", 0);
		token.content = ch;
		len--;
	}
	for (let i = 0; i < len; i += 2) {
		token = state.push("text", "", 0);
		token.content = ch + ch;
		state.delimiters.push({
			marker,
			length: 0,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess$1(state, delimiters) {
	let token;
	const loneMarkers = [];
	const max = delimiters.length;
	for (let i = 0; i < max; i++) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 126) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		token = state.tokens[startDelim.token];
		token.type = "s_open";
		token.tag = "s";
		token.nesting = 1;
		token.markup = "~~";
		token.content = "";
		token = state.tokens[endDelim.token];
		token.type = "s_close";
		token.tag = "s";
		token.nesting = -1;
		token.markup = "~~";
		token.content = "";
		if (state.tokens[endDelim.token - 1].type === "text" && state.tokens[endDelim.token - 1].content === "~") loneMarkers.push(endDelim.token - 1);
	}
	while (loneMarkers.length) {
		const i = loneMarkers.pop();
		let j = i + 1;
		while (j < state.tokens.length && state.tokens[j].type === "s_close") j++;
		j--;
		if (i !== j) {
			token = state.tokens[j];
			state.tokens[j] = state.tokens[i];
			state.tokens[i] = token;
		}
	}
}
function strikethrough_postProcess(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess$1(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess$1(state, delimiters);
	}
}
var strikethrough_default = {
	tokenize: strikethrough_tokenize,
	postProcess: strikethrough_postProcess
};
function emphasis_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 95 && marker !== 42) return false;
	const scanned = state.scanDelims(state.pos, marker === 42);
	for (let i = 0; i < scanned.length; i++) {
		const token = state.push("text", "", 0);
		token.content = String.fromCharCode(marker);
		state.delimiters.push({
			marker,
			length: scanned.length,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess(state, delimiters) {
	const max = delimiters.length;
	for (let i = max - 1; i >= 0; i--) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 95 && startDelim.marker !== 42) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		const isStrong = i > 0 && delimiters[i - 1].end === startDelim.end + 1 && delimiters[i - 1].marker === startDelim.marker && delimiters[i - 1].token === startDelim.token - 1 && delimiters[startDelim.end + 1].token === endDelim.token + 1;
		const ch = String.fromCharCode(startDelim.marker);
		const token_o = state.tokens[startDelim.token];
		token_o.type = isStrong ? "strong_open" : "em_open";
		token_o.tag = isStrong ? "strong" : "em";
		token_o.nesting = 1;
		token_o.markup = isStrong ? ch + ch : ch;
		token_o.content = "";
		const token_c = state.tokens[endDelim.token];
		token_c.type = isStrong ? "strong_close" : "em_close";
		token_c.tag = isStrong ? "strong" : "em";
		token_c.nesting = -1;
		token_c.markup = isStrong ? ch + ch : ch;
		token_c.content = "";
		if (isStrong) {
			state.tokens[delimiters[i - 1].token].content = "";
			state.tokens[delimiters[startDelim.end + 1].token].content = "";
			i--;
		}
	}
}
function emphasis_post_process(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess(state, delimiters);
	}
}
var emphasis_default = {
	tokenize: emphasis_tokenize,
	postProcess: emphasis_post_process
};
function link(state, silent) {
	let code, label, res, ref;
	let href = "";
	let title = "";
	let start = state.pos;
	let parseReference = true;
	if (state.src.charCodeAt(state.pos) !== 91) return false;
	const oldPos = state.pos;
	const max = state.posMax;
	const labelStart = state.pos + 1;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos, true);
	if (labelEnd < 0) return false;
	let pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		parseReference = false;
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
			start = pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
			res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
			if (pos < max && start !== pos && res.ok) {
				title = res.str;
				pos = res.pos;
				for (; pos < max; pos++) {
					code = state.src.charCodeAt(pos);
					if (!isSpace(code) && code !== 10) break;
				}
			}
		}
		if (pos >= max || state.src.charCodeAt(pos) !== 41) parseReference = true;
		pos++;
	}
	if (parseReference) {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		state.pos = labelStart;
		state.posMax = labelEnd;
		const token_o = state.push("link_open", "a", 1);
		const attrs = [["href", href]];
		token_o.attrs = attrs;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token_o.meta = meta;
		}
		state.linkLevel++;
		state.md.inline.tokenize(state);
		state.linkLevel--;
		state.push("link_close", "a", -1);
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
function image(state, silent) {
	let code, content, label, pos, ref, res, title, start;
	let href = "";
	const oldPos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(state.pos) !== 33) return false;
	if (state.src.charCodeAt(state.pos + 1) !== 91) return false;
	const labelStart = state.pos + 2;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos + 1, false);
	if (labelEnd < 0) return false;
	pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
		}
		start = pos;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
		if (pos < max && start !== pos && res.ok) {
			title = res.str;
			pos = res.pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
		} else title = "";
		if (pos >= max || state.src.charCodeAt(pos) !== 41) {
			state.pos = oldPos;
			return false;
		}
		pos++;
	} else {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		content = state.src.slice(labelStart, labelEnd);
		const tokens = [];
		state.md.inline.parse(content, state.md, state.env, tokens);
		const token = state.push("image", "img", 0);
		const attrs = [["src", href], ["alt", ""]];
		token.attrs = attrs;
		token.children = tokens;
		token.content = content;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token.meta = meta;
		}
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
var EMAIL_RE = /^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/;
var AUTOLINK_RE = /^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function autolink(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60) return false;
	const start = state.pos;
	const max = state.posMax;
	for (;;) {
		if (++pos >= max) return false;
		const ch = state.src.charCodeAt(pos);
		if (ch === 60) return false;
		if (ch === 62) break;
	}
	const url = state.src.slice(start + 1, pos);
	if (AUTOLINK_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(url);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	if (EMAIL_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(`mailto:${url}`);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	return false;
}
function isLinkOpen(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose(str) {
	return /^<\/a\s*>/i.test(str);
}
function isLetter(ch) {
	const lc = ch | 32;
	return lc >= 97 && lc <= 122;
}
function scanSpecial(state, pos) {
	const src = state.src;
	let start;
	let terminator;
	if (src.startsWith("<!--", pos)) {
		if (src.startsWith(">", pos + 4)) return pos + 5;
		if (src.startsWith("->", pos + 4)) return pos + 6;
		start = pos + 4;
		terminator = "-->";
	} else if (src.startsWith("<![CDATA[", pos)) {
		start = pos + 9;
		terminator = "]]>";
	} else if (src.charCodeAt(pos + 1) === 63) {
		start = pos + 2;
		terminator = "?>";
	} else if (isLetter(src.charCodeAt(pos + 2))) {
		start = pos + 3;
		terminator = ">";
	} else return -1;
	if (state.skipHtmlSpecial) return -1;
	const end = src.indexOf(terminator, start);
	if (end < 0) {
		state.skipHtmlSpecial = true;
		return -1;
	}
	return end + terminator.length;
}
function html_inline(state, silent) {
	if (!state.md.options.html) return false;
	const max = state.posMax;
	const pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60 || pos + 2 >= max) return false;
	let end;
	const ch = state.src.charCodeAt(pos + 1);
	if (ch === 33 || ch === 63) end = scanSpecial(state, pos);
	else if (ch === 47 || isLetter(ch)) {
		const match = state.src.slice(pos).match(HTML_OPEN_CLOSE_TAG_RE);
		end = match ? pos + match[0].length : -1;
	} else return false;
	if (end < 0) return false;
	if (!silent) {
		const token = state.push("html_inline", "", 0);
		token.content = state.src.slice(pos, end);
		if (isLinkOpen(token.content)) state.linkLevel++;
		if (isLinkClose(token.content)) state.linkLevel--;
	}
	state.pos = end;
	return true;
}
var DIGITAL_RE = /^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i;
var NAMED_RE = /^&([a-z][a-z0-9]{1,31});/i;
function entity(state, silent) {
	const pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 38) return false;
	if (pos + 1 >= max) return false;
	if (state.src.charCodeAt(pos + 1) === 35) {
		const match = state.src.slice(pos).match(DIGITAL_RE);
		if (match) {
			if (!silent) {
				const code = match[1][0].toLowerCase() === "x" ? parseInt(match[1].slice(1), 16) : parseInt(match[1], 10);
				const token = state.push("text_special", "", 0);
				token.content = isValidEntityCode(code) ? fromCodePoint(code) : fromCodePoint(65533);
				token.markup = match[0];
				token.info = "entity";
			}
			state.pos += match[0].length;
			return true;
		}
	} else {
		const match = state.src.slice(pos).match(NAMED_RE);
		if (match) {
			const decoded = decodeHTMLStrict(match[0]);
			if (decoded !== match[0]) {
				if (!silent) {
					const token = state.push("text_special", "", 0);
					token.content = decoded;
					token.markup = match[0];
					token.info = "entity";
				}
				state.pos += match[0].length;
				return true;
			}
		}
	}
	return false;
}
function processDelimiters(delimiters) {
	const openersBottom = {};
	const max = delimiters.length;
	if (!max) return;
	let headerIdx = 0;
	let lastTokenIdx = -2;
	const jumps = [];
	for (let closerIdx = 0; closerIdx < max; closerIdx++) {
		const closer = delimiters[closerIdx];
		jumps.push(0);
		if (delimiters[headerIdx].marker !== closer.marker || lastTokenIdx !== closer.token - 1) headerIdx = closerIdx;
		lastTokenIdx = closer.token;
		closer.length = closer.length || 0;
		if (!closer.close) continue;
		if (!openersBottom.hasOwnProperty(closer.marker)) openersBottom[closer.marker] = [
			-1,
			-1,
			-1,
			-1,
			-1,
			-1
		];
		const minOpenerIdx = openersBottom[closer.marker][(closer.open ? 3 : 0) + closer.length % 3];
		let openerIdx = headerIdx - jumps[headerIdx] - 1;
		let newMinOpenerIdx = openerIdx;
		for (; openerIdx > minOpenerIdx; openerIdx -= jumps[openerIdx] + 1) {
			const opener = delimiters[openerIdx];
			if (opener.marker !== closer.marker) continue;
			if (opener.open && opener.end < 0) {
				let isOddMatch = false;
				if (opener.close || closer.open) {
					if ((opener.length + closer.length) % 3 === 0) {
						if (opener.length % 3 !== 0 || closer.length % 3 !== 0) isOddMatch = true;
					}
				}
				if (!isOddMatch) {
					const lastJump = openerIdx > 0 && !delimiters[openerIdx - 1].open ? jumps[openerIdx - 1] + 1 : 0;
					jumps[closerIdx] = closerIdx - openerIdx + lastJump;
					jumps[openerIdx] = lastJump;
					closer.open = false;
					opener.end = closerIdx;
					opener.close = false;
					newMinOpenerIdx = -1;
					lastTokenIdx = -2;
					break;
				}
			}
		}
		if (newMinOpenerIdx !== -1) openersBottom[closer.marker][(closer.open ? 3 : 0) + (closer.length || 0) % 3] = newMinOpenerIdx;
	}
}
function link_pairs(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	processDelimiters(state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) processDelimiters(delimiters);
	}
}
function fragments_join(state) {
	let curr, last;
	let level = 0;
	const tokens = state.tokens;
	const max = state.tokens.length;
	for (curr = last = 0; curr < max; curr++) {
		if (tokens[curr].nesting < 0) level--;
		tokens[curr].level = level;
		if (tokens[curr].nesting > 0) level++;
		if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
	}
	if (curr !== last) tokens.length = last;
}
var _rules = [
	["text", text],
	["linkify", linkify],
	["newline", newline],
	["escape", escape],
	["backticks", backtick],
	["strikethrough", strikethrough_default.tokenize],
	["emphasis", emphasis_default.tokenize],
	["link", link],
	["image", image],
	["autolink", autolink],
	["html_inline", html_inline],
	["entity", entity]
];
var _rules2 = [
	["balance_pairs", link_pairs],
	["strikethrough", strikethrough_default.postProcess],
	["emphasis", emphasis_default.postProcess],
	["fragments_join", fragments_join]
];
/**
* Tokenizes paragraph content.
*/
var ParserInline = class {
	constructor() {
		_defineProperty(
			this,
			/**
			* {@link Ruler} instance. Keep configuration of inline rules.
			*/
			"ruler",
			new Ruler()
		);
		_defineProperty(
			this,
			/**
			* {@link Ruler} instance. Second ruler used for post-processing
			* (e.g. in emphasis-like rules).
			*/
			"ruler2",
			new Ruler()
		);
		_defineProperty(this, "State", StateInline);
		for (let i = 0; i < _rules.length; i++) this.ruler.push(_rules[i][0], _rules[i][1]);
		for (let i = 0; i < _rules2.length; i++) this.ruler2.push(_rules2[i][0], _rules2[i][1]);
	}
	skipToken(state) {
		const pos = state.pos;
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		const cache = state.cache;
		if (typeof cache[pos] !== "undefined") {
			state.pos = cache[pos];
			return;
		}
		let ok = false;
		if (state.level < maxNesting) for (let i = 0; i < len; i++) {
			state.level++;
			ok = rules[i](state, true);
			state.level--;
			if (ok) {
				if (pos >= state.pos) throw new Error("inline rule didn't increment state.pos");
				break;
			}
		}
		else state.pos = state.posMax;
		if (!ok) state.pos++;
		cache[pos] = state.pos;
	}
	tokenize(state) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const end = state.posMax;
		const maxNesting = state.md.options.maxNesting;
		while (state.pos < end) {
			const prevPos = state.pos;
			let ok = false;
			if (state.level < maxNesting) for (let i = 0; i < len; i++) {
				ok = rules[i](state, false);
				if (ok) {
					if (prevPos >= state.pos) throw new Error("inline rule didn't increment state.pos");
					break;
				}
			}
			if (ok) {
				if (state.pos >= end) break;
				continue;
			}
			state.pending += state.src[state.pos++];
		}
		if (state.pending) state.pushPending();
	}
	/**
	* Process input string and push inline tokens into `outTokens`
	*/
	parse(str, md, env, outTokens) {
		const state = new this.State(str, md, env, outTokens);
		this.tokenize(state);
		const rules = this.ruler2.getRules("");
		const len = rules.length;
		for (let i = 0; i < len; i++) rules[i](state);
	}
};
var config = {
	default: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 100
		},
		components: {
			core: {},
			block: {},
			inline: {}
		}
	},
	zero: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: ["paragraph"] },
			inline: {
				rules: ["text"],
				rules2: ["balance_pairs", "fragments_join"]
			}
		}
	},
	commonmark: {
		options: {
			html: true,
			xhtmlOut: true,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "“”‘’",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: [
				"blockquote",
				"code",
				"fence",
				"heading",
				"hr",
				"html_block",
				"lheading",
				"list",
				"reference",
				"paragraph"
			] },
			inline: {
				rules: [
					"autolink",
					"backticks",
					"emphasis",
					"entity",
					"escape",
					"html_inline",
					"image",
					"link",
					"newline",
					"text"
				],
				rules2: [
					"balance_pairs",
					"emphasis",
					"fragments_join"
				]
			}
		}
	}
};
var BAD_PROTO_RE = /^(vbscript|javascript|file|data):/;
var GOOD_DATA_RE = /^data:image\/(gif|png|jpeg|webp);/;
var RECODE_HOSTNAME_FOR = [
	"http:",
	"https:",
	"mailto:"
];
/**
* Parses Markdown into tokens and renders them to HTML.
*
* @category Main
*/
var MarkdownIt = class {
	/**
	* Link validation function. CommonMark allows too much in links. By default
	* we disable `javascript:`, `vbscript:`, `file:` schemas, and almost all `data:...` schemas
	* except some embedded image types.
	*
	* You can change this behaviour:
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* const md = new MarkdownIt()
	*
	* // enable everything
	* md.validateLink = function () { return true; }
	* ```
	*/
	validateLink(url) {
		const str = url.trim().toLowerCase();
		return BAD_PROTO_RE.test(str) ? GOOD_DATA_RE.test(str) : true;
	}
	/**
	* Function used to encode link url to a machine-readable format,
	* which includes url-encoding, punycode, etc.
	*/
	normalizeLink(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = import_punycode.default.toASCII(parsed.hostname);
			} catch (er) {}
		}
		if (parsed.auth) parsed.auth = encode(parsed.auth);
		if (parsed.hostname) parsed.hostname = encode(parsed.hostname);
		if (parsed.pathname) parsed.pathname = encode(parsed.pathname);
		if (parsed.search) parsed.search = encode(parsed.search);
		if (parsed.hash) parsed.hash = encode(parsed.hash);
		return format(parsed);
	}
	/**
	* Function used to decode link url to a human-readable format`
	*/
	normalizeLinkText(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = import_punycode.default.toUnicode(parsed.hostname);
			} catch (er) {}
		}
		return decode(format(parsed), decode.defaultChars + "%");
	}
	constructor(...args) {
		_defineProperty(
			this,
			/**
			* Instance of {@link ParserInline}. You may need it to add new rules when
			* writing plugins. For simple rules control use {@link MarkdownIt.disable}
			* and {@link MarkdownIt.enable}.
			*/
			"inline",
			new ParserInline()
		);
		_defineProperty(
			this,
			/**
			* Instance of {@link ParserBlock}. You may need it to add new rules when
			* writing plugins. For simple rules control use {@link MarkdownIt.disable}
			* and {@link MarkdownIt.enable}.
			*/
			"block",
			new ParserBlock()
		);
		_defineProperty(
			this,
			/**
			* Instance of {@link ParserCore} chain executor. You may need it to add new
			* rules when writing plugins. For simple rules control use
			* {@link MarkdownIt.disable} and {@link MarkdownIt.enable}.
			*/
			"core",
			new ParserCore()
		);
		_defineProperty(
			this,
			/**
			* Instance of {@link Renderer}. Use it to modify output look. Or to add rendering
			* rules for new token types, generated by plugins.
			*
			* See {@link Renderer} docs and
			* [source code](https://github.com/markdown-it/markdown-it/blob/master/src/renderer.ts).
			*
			* @example
			* ```javascript
			* import MarkdownIt from 'markdown-it'
			* const md = new MarkdownIt()
			*
			* function myToken(tokens, idx, options, env, self) {
			*   //...
			*   return result;
			* };
			*
			* md.renderer.rules['my_token'] = myToken
			* ```
			*/
			"renderer",
			new Renderer()
		);
		_defineProperty(
			this,
			/**
			* [linkify-it](https://github.com/markdown-it/linkify-it) instance.
			* Used by [linkify](https://github.com/markdown-it/markdown-it/blob/master/src/rules_core/linkify.ts)
			* rule.
			*/
			"linkify",
			new LinkifyIt()
		);
		_defineProperty(
			this,
			/**
			* Assorted utility functions, useful to write plugins. See details
			* [here](https://github.com/markdown-it/markdown-it/blob/master/src/common/utils.ts).
			*/
			"utils",
			utils_exports
		);
		_defineProperty(
			this,
			/**
			* Link components parser functions, useful to write plugins. See details
			* [here](https://github.com/markdown-it/markdown-it/blob/master/src/helpers).
			*/
			"helpers",
			Object.assign({}, helpers_exports)
		);
		const [presetNameOrOptions, options] = args;
		if (typeof presetNameOrOptions === "string") {
			this.configure(presetNameOrOptions);
			if (options) this.set(options);
		} else {
			this.configure("default");
			this.set(presetNameOrOptions || {});
		}
	}
	/**
	* Set parser options (in the same format as in constructor). Probably, you
	* will never need it, but you can change options after constructor call.
	*
	* __Note:__ To achieve the best possible performance, don't modify a
	* `markdown-it` instance options on the fly. If you need multiple configurations
	* it's best to create multiple instances and initialize each with separate
	* config.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	*
	* const md = new MarkdownIt()
	*   .set({ html: true, breaks: true })
	*   .set({ typographer: true })
	* ```
	*/
	set(options) {
		Object.assign(this.options, options);
		return this;
	}
	/**
	* Batch load of all options and compenent settings. This is internal method,
	* and you probably will not need it. But if you will - see available presets
	* and data structure [here](https://github.com/markdown-it/markdown-it/tree/master/src/presets)
	*
	* We strongly recommend to use presets instead of direct config loads. That
	* will give better compatibility with next versions.
	*/
	configure(presets) {
		let p;
		if (typeof presets === "string") {
			const presetName = presets;
			p = config[presetName];
			if (!p) throw new Error(`Wrong 'markdown-it' preset "${presetName}", check name`);
		} else p = presets;
		if (!p) throw new Error("Wrong `markdown-it` preset, can't be empty");
		if (p.options) this.options = { ...p.options };
		const components = p.components;
		if (components) {
			var _components$inline;
			[
				"core",
				"block",
				"inline"
			].forEach((name) => {
				var _components$name;
				const rules = (_components$name = components[name]) === null || _components$name === void 0 ? void 0 : _components$name.rules;
				if (rules) this[name].ruler.enableOnly(rules);
			});
			const rules2 = (_components$inline = components.inline) === null || _components$inline === void 0 ? void 0 : _components$inline.rules2;
			if (rules2) this.inline.ruler2.enableOnly(rules2);
		}
		return this;
	}
	/**
	* Enable list or rules. It will automatically find appropriate components,
	* containing rules with given names. If rule not found, and `ignoreInvalid`
	* not set - throws exception.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	*
	* const md = new MarkdownIt()
	*   .enable(['sub', 'sup'])
	*   .disable('smartquotes')
	* ```
	*/
	enable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.enable(list, true));
		});
		result = result.concat(this.inline.ruler2.enable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${missed}`);
		return this;
	}
	/**
	* The same as {@link MarkdownIt.enable}, but turn specified rules off.
	*/
	disable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.disable(list, true));
		});
		result = result.concat(this.inline.ruler2.disable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${missed}`);
		return this;
	}
	/**
	* Load specified plugin with given params into current parser instance.
	* It's just a sugar to call `plugin(md, params)` with curring.
	*
	* @example
	* ```javascript
	* import MarkdownIt from 'markdown-it'
	* import iterator from 'markdown-it-for-inline'
	*
	* const md = new MarkdownIt()
	*   .use(iterator, 'foo_replace', 'text', function (tokens, idx) {
	*     tokens[idx].content = tokens[idx].content.replace(/foo/g, 'bar')
	*   })
	* ```
	*/
	use(plugin, ...params) {
		plugin.apply(plugin, [this, ...params]);
		return this;
	}
	/**
	* Parse input string and return list of block tokens (special token type
	* "inline" will contain list of inline tokens). You should not call this
	* method directly, until you write custom renderer (for example, to produce
	* AST).
	*
	* `env` is used to pass data between "distributed" rules and return additional
	* metadata like reference info, needed for the renderer. It also can be used to
	* inject data in specific cases. Usually, you will be ok to pass `{}`,
	* and then pass updated object to renderer.
	*/
	parse(src, env) {
		if (typeof src !== "string") throw new Error("Input data should be a String");
		const state = new this.core.State(src, this, env);
		this.core.process(state);
		return state.tokens;
	}
	/**
	* Render markdown string into html. It does all magic for you :).
	*
	* `env` can be used to inject additional metadata (`{}` by default).
	* But you will not need it with high probability. See also comment
	* in {@link MarkdownIt.parse}.
	*/
	render(src, env = {}) {
		return this.renderer.render(this.parse(src, env), this.options, env);
	}
	/**
	* The same as {@link MarkdownIt.parse} but skip all block rules. It returns
	* the block tokens list with the single `inline` element, containing parsed
	* inline tokens in `children` property. Also updates `env` object.
	*/
	parseInline(src, env) {
		const state = new this.core.State(src, this, env);
		state.inlineMode = true;
		this.core.process(state);
		return state.tokens;
	}
	/**
	* Similar to {@link MarkdownIt.render} but for single paragraph content.
	* Result will NOT be wrapped into `<p>` tags.
	*/
	renderInline(src, env = {}) {
		return this.renderer.render(this.parseInline(src, env), this.options, env);
	}
};
_defineProperty(MarkdownIt, "Token", Token);
_defineProperty(MarkdownIt, "Ruler", Ruler);
_defineProperty(MarkdownIt, "Renderer", Renderer);
_defineProperty(MarkdownIt, "ParserCore", ParserCore);
_defineProperty(MarkdownIt, "StateCore", StateCore);
_defineProperty(MarkdownIt, "ParserBlock", ParserBlock);
_defineProperty(MarkdownIt, "StateBlock", StateBlock);
_defineProperty(MarkdownIt, "ParserInline", ParserInline);
_defineProperty(MarkdownIt, "StateInline", StateInline);
/**
* Default package export.
*
* For backward compatibility, the {@link MarkdownIt} class is wrapped so
* legacy code can call it without `new`. New code should instantiate it as a
* regular class with `new`. The compatibility wrapper may be removed in a
* future release.
*
* @category Main
*/
var MarkdownItCallable = callable(MarkdownIt);
// src/core/text/markdown/markdown.ts
/** Lists and quotes nest this far. markdown-it drops the rest of the body at its own limit, so ours comes first. */
const DEEPEST_LEVEL = 24;
/** markdown-it scans a quote's unmarked lines again for each quote that starts among them. */
const MOST_RESCANS = 5e3;
/** No `<` inside a tag, so that a failed match never reads past the next candidate. */
const TAG = /<\/?([a-z][a-z\d-]*)(?:\s+[a-z_:][\w:.-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^'<]*'|"[^"<]*"))?)*\s*\/?>/iy;
/**
* markdown-it, set up to read any body in linear time. HTML is always inline, so that Markdown inside `<details>` is
* read as its author meant it, with or without the blank line that GitHub wants.
*/
function createMarkdown() {
	const markdown = new MarkdownItCallable({
		html: true,
		maxNesting: 28
	});
	markdown.normalizeLink = (url) => url;
	markdown.normalizeLinkText = (url) => url;
	markdown.block.ruler.at("html_block", comment, { alt: [
		"paragraph",
		"reference",
		"blockquote"
	] });
	markdown.block.ruler.before("blockquote", "flatten", flatten);
	markdown.block.ruler.before("paragraph", "overrun", overrun, { alt: ["blockquote"] });
	markdown.inline.ruler.before("html_inline", "tag", tag);
	markdown.inline.ruler.after("strikethrough", "single_tilde", singleTilde);
	markdown.inline.ruler.before("html_inline", "stray_angle", strayAngle);
	return markdown;
}
function lineText(state, line) {
	return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}
function pushText(state, text) {
	if (text.trim()) state.push("inline", "", 0).content = text.trim();
}
function comment(state, start, end, silent) {
	if (state.sCount[start] - state.blkIndent >= 4) return false;
	if (!state.src.startsWith("<!--", state.bMarks[start] + state.tShift[start])) return false;
	if (silent) return true;
	for (state.line = start; state.line < end;) {
		const text = lineText(state, state.line++);
		const close = text.indexOf("-->");
		if (close < 0) continue;
		pushText(state, text.slice(close + 3));
		break;
	}
	return true;
}
/** Past the deepest level, a line is plain text of the item or quote that holds it. */
function flatten(state, line) {
	if (state.level < DEEPEST_LEVEL) return false;
	const text = lineText(state, line);
	if (text.startsWith("<!--")) return false;
	const markers = /^[-+*>\d.) \t]*[ \t>]/.exec(text)?.[0] ?? "";
	if (!markers.includes(">")) {
		state.push("list_item_open", "li", 1);
		pushText(state, text.slice(markers.length));
		state.push("list_item_close", "li", -1);
	}
	state.line = line + 1;
	return true;
}
/** Ends a quote or a table that costs far more than its length. The lines after it are read as ordinary text. */
function overrun(state, line, _end, silent) {
	if (!silent) return false;
	if (state.parentType === "table") return state.tokens.length > state.src.length + 1e4;
	const scanned = state.env;
	if (line > (scanned.furthest ?? -1)) scanned.furthest = line;
	else scanned.rescans = (scanned.rescans ?? 0) + 1;
	return (scanned.rescans ?? 0) > MOST_RESCANS;
}
function tag(state, silent) {
	if (state.src[state.pos] !== "<") return false;
	TAG.lastIndex = state.pos;
	const match = TAG.exec(state.src);
	if (!match || TAG.lastIndex > state.posMax) return false;
	if (!silent) state.push("tag", match[1].toLowerCase(), 0).content = match[0];
	state.pos += match[0].length;
	return true;
}
function strayAngle(state, silent) {
	if (state.src[state.pos] !== "<" || state.src.startsWith("<!--", state.pos)) return false;
	if (!silent) state.pending += "<";
	state.pos++;
	return true;
}
/** GitHub strikes `~text~` as well as `~~text~~`. */
function singleTilde(state, silent) {
	if (silent || state.src[state.pos] !== "~") return false;
	const { can_open, can_close } = state.scanDelims(state.pos, true);
	const next = state.src[state.pos + 1] ?? "";
	if (can_open === can_close || /[\d/]/.test(next) || can_close && next === "#") return false;
	state.push("text", "", 0).content = "~";
	state.delimiters.push({
		marker: 126,
		length: 0,
		token: state.tokens.length - 1,
		end: -1,
		open: can_open,
		close: can_close
	});
	state.pos++;
	return true;
}
// src/core/text/markdown/characters.ts
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const STRAY_JOINER = /(?<![^ -~\n])[\u200c\u200d]|[\u200c\u200d](?![^ -~\n])/g;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000][ \u00a0\u2000-\u200a\u202f\u205f\u3000]*/g;
const ACCENTED = /\p{L}\p{M}{1,4}/gu;
const NOT_PLAIN = /[^ -~\n\t]/;
/** The body without what pasting leaves behind, so that Markdown sees the structure its author saw. */
function clean(body) {
	if (!NOT_PLAIN.test(body)) return body;
	return body.replace(ACCENTED, (letter) => letter.normalize("NFC")).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(INVISIBLE, "").replace(STRAY_JOINER, "").replace(ODD_SPACES, (run) => run.length > 1 ? "  " : " ");
}
const LOOKALIKE = /[\uff01-\uff5e‘’ʼ“”„«»「」『』【】、،‐‑−―〜・]/g;
const PLAIN_FORMS = {
	"‘’ʼ": "'",
	"“”„«»": "\"",
	"「『【": "[",
	"」』】": "]",
	"、،": ",",
	"‐‑−": "-",
	"―": "—",
	"〜": "~",
	"・": "•"
};
/** Full-width and typographic characters as their plain forms. The length is kept, so offsets hold for both texts. */
function fold(text) {
	return text.replace(LOOKALIKE, (character) => {
		const code = character.charCodeAt(0);
		if (code >= 65281) return String.fromCharCode(code - 65248);
		return Object.entries(PLAIN_FORMS).find(([forms]) => forms.includes(character))[1];
	});
}
/** The lower-case words of a label or a short value, without emoji or punctuation. */
function termsOf(text) {
	return fold(text).toLowerCase().replace(/(?<![a-z\d]):[a-z\d_+-]{1,40}:/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
}
/** Scripts that join words or particles without spaces. They are read a character at a time, so that a phrase can match in the middle of a run. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
/** Lower-case Latin text without its accents, which people often leave out. */
function unaccented(text) {
	return text.replace(/[à-ÿ]/g, (letter) => letter.normalize("NFD")[0]);
}
/** Scripts and agents post bodies with `\n` in place of line breaks. Code spans, and lines that only mention one, stay. */
function withLineBreaks(body) {
	if (!body.includes("\\n")) return body;
	const lines = body.trimEnd().split("\n");
	const isEscaped = (line) => !/^(?: {4}|\t|>)/.test(line) && (lines.length === 1 || /\\n(?:\\r|\\n|[-*#] |#{2})/.test(line));
	const unescape = (line) => line.replace(/(?<!`)`[^`]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) => found[0] === "`" ? found : "\n");
	return lines.map((line) => isEscaped(line) ? unescape(line) : line).join("\n");
}
// src/core/text/priority.ts
const KEYS = /* @__PURE__ */ new Set([
	"priority",
	"prio",
	"pri",
	"p"
]);
const NAMES$1 = [
	[0, [
		"urgent",
		"critical",
		"critical urgent",
		"blocker",
		"highest",
		"very high",
		"emergency",
		"immediate",
		"top"
	]],
	[1, [
		"high",
		"important",
		"important soon",
		"major",
		"must have"
	]],
	[2, [
		"medium",
		"med",
		"mid",
		"normal",
		"moderate",
		"default",
		"important longterm",
		"should have"
	]],
	[3, [
		"low",
		"minor",
		"backlog",
		"nice to have",
		"could have"
	]],
	[4, [
		"lowest",
		"very low",
		"trivial",
		"someday",
		"wishlist"
	]]
];
/** `P1`, `priority: high`, `priority/blocker`, `high-priority`, `🔥 priority:P0-Critical` and their kin. */
function priorityOfLabel(name) {
	const terms = termsOf(name.replace(/(priority|prio)(?=\d)/i, "$1 "));
	if (KEYS.has(terms[0] ?? "")) return priorityOfTerms(terms.slice(1));
	if (terms.at(-1) === "priority" || terms.at(-1) === "prio") return priorityOfTerms(terms.slice(0, -1));
	if (terms.length === 1 && (terms[0] === "urgent" || terms[0] === "critical")) return 0;
	if (!/^p[0-4]$/.test(terms[0] ?? "")) return null;
	return terms.length === 1 || named(terms.slice(1)) !== null || /p\d(?::| [-–—(])/i.test(name) ? priorityOfTerms(terms) : null;
}
/** A value that is already known to be a priority: the issue field's, or what follows `Priority:` in a body. */
function priorityOfValue(value) {
	const terms = termsOf(value).filter((term) => !KEYS.has(term));
	if (terms.length > 1 && numbered(terms[1]) !== null) return numbered(terms[0]) === null ? priorityOfTerms(terms.slice(1)) : null;
	return priorityOfTerms(terms);
}
function priorityOfTerms(terms) {
	const number = numbered(terms[0] ?? "");
	if (number === null) return named(terms);
	const name = named(terms.slice(1));
	if (name !== null && Math.abs(name - number) > 2) return name;
	return terms.length === 1 || name !== null || terms[0].startsWith("p") ? number : null;
}
function numbered(term) {
	return /^p?[0-5]$/.test(term) ? Math.min(Number(term.at(-1)), 4) : null;
}
function named(terms) {
	const name = terms.join(" ");
	return NAMES$1.find(([, names]) => names.includes(name))?.[0] ?? null;
}
// src/core/text/words/plan-id.ts
/** `PAY-12`, `AUTH-API-003`, `P1-T04`, `T002`, `US1.2`, `M3.I1`. Without a hyphen, only a few prefixes or a leading zero tell an id from a product. */
const PLAN_ID = /(?:[A-Z][A-Z\d]{0,9}(?:-[A-Z][A-Z\d]{0,9}){0,2}[-_][A-Z]?\d{1,7}|(?:T|US|WP|TASK)\d{1,4}|[A-Z]{1,5}0\d{1,3}|[A-Z]\d{1,2}\.[A-Z]\d{1,2}|[Tt]ask[-_]\d{1,4}|t0\d{2}|(?:任务|任務|タスク|작업|태스크) ?\d{1,4})(?:\.\d{1,3}){0,2}[a-z]?(?!\w|\.\d)/y;
/** Standards, algorithms, licences and models, which are written like ids. */
const NOT_A_PLAN = /^(?:UTF|UCS|SHA|MD|CRC|AES|RSA|HMAC|ECDSA|ED|PBKDF|ISO|IEC|IEEE|ANSI|RFC|PEP|JSR|JEP|BIP|EIP|ERC|CVE|CWE|GHSA|ES|ECMA|HTTP|TLS|SSL|IPV|WCAG|FIPS|NIST|SOC|PCI|PKCS|GPL|LGPL|AGPL|BSD|MPL|CC|GPT|LLAMA|BERT|JDK|JAVA|PHP|NET|CUDA|RHEL|X|X86|ARM|ESP|ESP32|STM32|USB|RS|MPEG|UTC|GMT|COVID|BASE|LATIN|WIN|CP|P|H|V)[-_\d]/;
/** `E6.4.3`, `E73`, `B2`. Products are named so too, so one that describes a noun ("S3 bucket") is no id. */
const SHORT_ID = /[A-Z]{1,2}\d{1,2}(?:(?:\.\d{1,3}){1,3}|(?! [a-z]))(?![\w+-]|\.\d| or [a-z])/y;
const PRODUCT = /^(?:S3|EC2|D[13]|R2|K[68]|DB2|GA4|PS\d|MP\d|IE\d+|C\d\d|[LQ]\d|(?:QT|PY|PG|OS|TS|NG)[\d.]+)$/;
/** A short id is firm if it has several digits, or a title that is set off from it. Milestones are seldom issues. */
const FIRM_SHORT_ID = /^(?!M)[A-Z]+\d(?:\.?\d|:| [-–—] | [A-Z][a-z])/;
const REQUIREMENT = /^(?:N?FR|REQ|SC|AC|ADR|DEC|RISK|PRD|SPEC)[-_\d]/;
/** The id that starts exactly at `at`. */
function planIdAt(text, at) {
	PLAN_ID.lastIndex = at;
	const id = PLAN_ID.exec(text)?.[0];
	if (!id) return shortIdAt(text, at);
	if (NOT_A_PLAN.test(id) && !/^[A-Z]{1,3}-?0\d+$|^P\d-/.test(id)) return null;
	const rangeStart = /^([A-Z]+)\d+(?=-\1?\d)/.exec(id)?.[0];
	return {
		text: rangeStart && /^T|0/.test(rangeStart) ? rangeStart : id,
		firm: !REQUIREMENT.test(id)
	};
}
function shortIdAt(text, at) {
	SHORT_ID.lastIndex = at;
	const id = SHORT_ID.exec(text)?.[0];
	if (!id || NOT_A_PLAN.test(id) || PRODUCT.test(id)) return null;
	return {
		text: id,
		firm: FIRM_SHORT_ID.test(text.slice(at, at + id.length + 3)) && !REQUIREMENT.test(id)
	};
}
/** The ids from one to another, or null if they are no range or one of more than `most`. */
function idsBetween(first, last, most) {
	const [from, to] = [/^(.*?)(\d+)$/.exec(first), /^(.*?)(\d+)$/.exec(last)];
	if (!from || !to || from[1] !== to[1]) return null;
	const length = Number(to[2]) - Number(from[2]) + 1;
	if (length < 1 || length > most) return null;
	return Array.from({ length }, (_, index) => from[1] + String(Number(from[2]) + index).padStart(from[2].length, "0"));
}
/** The most names that block only if an issue has that title or id. Names that always block have `REFERENCE_LIMIT`. */
const LOOSE_NAME_LIMIT = 50;
const LINE_LENGTH = 160;
/** GitHub's limit for a title. */
const NAME_LENGTH = 256;
const ORDER_LIMIT = 2e3;
const LONG_RANGE_LIMIT = 20;
const INVERSES = {
	blockedBy: "blocks",
	blocks: "blockedBy",
	parent: "children",
	children: "parent",
	related: "related"
};
function emptyReading() {
	return {
		links: {
			blockedBy: [],
			blocks: [],
			parent: [],
			children: [],
			related: [],
			duplicateOf: [],
			discoveredFrom: []
		},
		closes: [],
		named: [],
		stackedOn: [],
		order: [],
		lifts: [],
		steps: [],
		priority: null,
		size: null,
		deferredUntil: null,
		overLimit: null
	};
}
/** Collects the `Reading` of one text. It keeps out repeats and the issue's own id, and holds the limits. */
var Findings = class {
	reading = emptyReading();
	self;
	#seen = /* @__PURE__ */ new Map();
	/** The ids that a phrase took as its direct object, as opposed to those inferred from prose. */
	#plain = /* @__PURE__ */ new Set();
	#names = /* @__PURE__ */ new Map();
	#order = /* @__PURE__ */ new Map();
	#parts = /* @__PURE__ */ new Set();
	#count = 0;
	#bindingNames = 0;
	#longRanges = 0;
	#pairsTried = 0;
	constructor(self) {
		this.self = self;
	}
	isOwn(subject) {
		return subject === null || subject.includes(this.self);
	}
	/** Records "subject `type` objects" if this issue is on one side of it, and says whether it was. */
	relate(subject, type, objects, how = "plain") {
		const inverse = INVERSES[type];
		if (this.isOwn(subject)) this.#link(type, objects, how);
		else if (inverse && objects.includes(this.self)) this.#link(inverse, subject, how);
		else {
			if (type === "blockedBy") this.#pair(subject, objects, false);
			if (type === "blocks") this.#pair(objects, subject, false);
			return false;
		}
		return true;
	}
	/** "#2 → #3", which is an order only among children. */
	arrow(earlier, later) {
		this.#pair(later, earlier, true);
	}
	/** The latest date counts. */
	defer(until) {
		this.reading.deferredUntil = Math.max(this.reading.deferredUntil ?? until, until);
	}
	close(id) {
		this.#add(this.reading.closes, [id]);
	}
	stackOn(ids) {
		this.#add(this.reading.stackedOn, ids);
	}
	lift(ids) {
		if (ids === "all") this.reading.lifts = ids;
		else if (this.reading.lifts !== "all") this.#add(this.reading.lifts, ids);
	}
	liftName({ kind, text }) {
		const names = this.reading.liftedNames ??= [];
		if (names.length < LOOSE_NAME_LIMIT) names.push({
			kind,
			text: shortened(text, NAME_LENGTH)
		});
	}
	/** Notes an id that the body gives to a part of its own plan, as the heading "Task 3: Screen" does. */
	definePart(id) {
		this.#parts.add(`blockedBy ${id.toLowerCase()}`);
	}
	takeLongRange() {
		return this.#longRanges++ < LONG_RANGE_LIMIT;
	}
	name({ type, name, line, binding }) {
		const text = name && shortened(name.text, NAME_LENGTH);
		const key = `${type} ${text?.toLowerCase() ?? line.slice(0, LINE_LENGTH)}`;
		const known = this.#names.get(key);
		if (known && (known.binding || !binding)) return;
		if (!binding && this.#names.size - this.#bindingNames >= LOOSE_NAME_LIMIT) return;
		const link = {
			type,
			name: name && {
				kind: name.kind,
				text
			},
			line: shortened(line, LINE_LENGTH),
			binding
		};
		if (binding && this.#bindingNames++ >= 500) this.reading.overLimit = 500;
		else this.#names.set(key, link);
	}
	/** The reading, once the whole body has been seen. */
	finish(pullRequest) {
		const { reading } = this;
		const { links, closes } = reading;
		const numbersParts = this.#parts.has(`blockedBy ${this.self.replace(/\d+$/, "1")}`);
		for (const type of ["blockedBy", "blocks"]) {
			if (links[type].length === 0) continue;
			const others = /* @__PURE__ */ new Set([
				...links.parent,
				...links.children,
				...pullRequest ? closes : []
			]);
			const isPart = (id) => numbersParts && this.#parts.has(`blockedBy ${id}`);
			const isOverruled = (id) => others.has(id) || this.#plain.has(`${INVERSES[type]} ${id}`) || isPart(id);
			links[type] = links[type].filter((id) => this.#plain.has(`${type} ${id}`) || !isOverruled(id));
		}
		if (pullRequest) reading.stackedOn = reading.stackedOn.filter((id) => !links.blockedBy.includes(id));
		if (this.#parts.size > 1) for (const key of this.#parts) this.#names.delete(key);
		const names = [...this.#names.values()];
		const isExplained = links.blockedBy.length > 0 || names.some(({ name, binding }) => name && binding);
		reading.named = names.filter(({ name, line }) => name || !isExplained || /hold|paus/i.test(line));
		const children = new Set(this.#order.size > 0 ? links.children : []);
		for (const { blocked, blocker, isArrow } of this.#order.values()) if (!isArrow || children.has(blocked) && children.has(blocker)) reading.order.push({
			blocked,
			blocker
		});
		return reading;
	}
	#link(type, ids, how) {
		this.#add(this.reading.links[type], ids);
		if (how === "plain" && (type === "blockedBy" || type === "blocks")) for (const id of ids) this.#plain.add(`${type} ${id}`);
	}
	#pair(waiting, blockers, isArrow) {
		for (const blocked of waiting) for (const blocker of blockers) {
			if (this.#pairsTried++ >= 4 * ORDER_LIMIT || this.#order.size >= ORDER_LIMIT) return;
			const key = `${blocked} ${blocker}`;
			if (blocked !== blocker && !(isArrow && this.#order.has(key))) this.#order.set(key, {
				blocked,
				blocker,
				isArrow
			});
		}
	}
	#add(list, ids) {
		const seen = this.#seen.get(list) ?? /* @__PURE__ */ new Set([this.self]);
		this.#seen.set(list, seen);
		for (const id of ids) {
			if (seen.has(id)) continue;
			if (this.#count === 500) {
				this.reading.overLimit = 500;
				return;
			}
			this.#count++;
			seen.add(id);
			list.push(id);
		}
	}
};
/** The text on one line, with no control character. */
function shortened(text, length) {
	const line = text.slice(0, length * 4).replace(/[\s\p{Cc}]+/gu, " ").trim();
	return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
// src/core/text/markdown/line.ts
function emptyLine() {
	return {
		kind: "line",
		text: "",
		spans: [],
		bold: null,
		heading: 0,
		depth: 0,
		opens: null,
		checked: null,
		quote: null
	};
}
// src/core/text/markdown/outline-writer.ts
const PASTED_BULLET = /^[•◦▪‣・●] */;
const CHECKBOX$1 = /^\[([ xX])\](?:\s+|$)/;
const ALERT = /^(?:\[!(?:note|tip|important|warning|caution)\]|\*\*(?:note|warning)\*\*:?(?:\n|$))/i;
/** A line that ends or begins like this was wrapped in the middle of a sentence. */
const DANGLING_END = /(?:[,，、&]|(?:,|\band) then|n['’]t|\b(?:and|or|not|no|longer|never|is|are|was|were|be|been|which|that|an?))\s*$/;
const DANGLING_START = /^(?:by|on|upon|of|to|for|from|until|before|after|first|is|are|was|and|which)\b/;
/** Gathers text into lines and tables. Markdown and HTML drive it alike, so that both read the same. */
var OutlineWriter = class {
	blocks = [];
	heading = 0;
	depth = 0;
	#line = emptyLine();
	#opens = "paragraph";
	#span = null;
	#spanDepth = 0;
	#struck = 0;
	#quotes = 0;
	#quote = null;
	#quoteIsNew = false;
	#table = null;
	#tables = 0;
	/** The end of the line so far. Slicing the line itself would copy all of it each time. */
	#tail = "";
	#wrapped = false;
	/** Takes the markers that open a paragraph's source, before Markdown can mistake them for links. */
	takeMarkers(source) {
		if (this.#quoteIsNew) {
			this.#quoteIsNew = false;
			const alert = ALERT.exec(source);
			if (alert) this.#quote = "alert";
			if (alert) return source.slice(alert[0].length);
		}
		const box = this.#opens === "item" ? CHECKBOX$1.exec(source) : null;
		if (!box) return source;
		this.#line.checked = box[1] !== " ";
		return source.slice(box[0].length);
	}
	text(text) {
		if (this.#struck > 0 || !text) return;
		this.#resume(text);
		const line = this.#line;
		if (!line.text) {
			text = text.trimStart();
			const bullet = this.#span ? null : PASTED_BULLET.exec(text);
			if (bullet) {
				text = text.slice(bullet[0].length);
				line.depth = 1;
				this.#opens = "item";
			}
		}
		line.text += text;
		this.#tail = text.length < 12 ? this.#tail.slice(-12) + text : text.slice(-12);
	}
	openSpan(kind, href = "") {
		if (this.#spanDepth++ > 0 || this.#struck > 0) return;
		this.#resume("");
		this.#span = {
			kind,
			start: this.#line.text.length,
			end: 0,
			href
		};
	}
	closeSpan() {
		if (this.#spanDepth > 0 && --this.#spanDepth === 0) this.#keepSpan();
	}
	bold(opening) {
		if (opening) this.#resume("Bold");
		const line = this.#line;
		if (opening) line.bold ??= {
			start: line.text.length,
			end: -1
		};
		else if (line.bold?.end === -1) line.bold.end = line.text.length;
	}
	/** Leaves out struck text, and what tags such as `<pre>` and `<script>` hold. */
	strike(opening) {
		if (opening && this.#struck === 0 && !this.#span) {
			this.#resume("");
			const at = this.#line.text.length;
			this.#line.spans.push({
				kind: "struck",
				start: at,
				end: at,
				href: ""
			});
		}
		this.#struck = Math.max(0, this.#struck + (opening ? 1 : -1));
	}
	/** A line break in the source. Whether it ends the line depends on what comes next. */
	wrap() {
		if (this.#span) this.text(" ");
		else this.#wrapped = true;
	}
	endLine() {
		this.#wrapped = false;
		const open = this.#span;
		this.#keepSpan();
		if (open) this.#span = {
			...open,
			start: 0
		};
		const line = this.#line;
		if (!line.text && line.spans.length === 0) return;
		line.text = line.text.trimEnd();
		line.heading = this.heading;
		line.depth += this.depth;
		line.opens = this.#opens;
		line.quote = this.#quote;
		if (this.#visible) (this.#table?.rows.at(-1)?.at(-1) ?? this.blocks).push(line);
		this.#line = emptyLine();
		this.#opens = null;
		this.#tail = "";
	}
	endParagraph() {
		this.endLine();
		this.#opens ??= "paragraph";
	}
	/** Markdown's paragraphs also end whatever inline HTML was left open. */
	endSource() {
		this.#keepSpan();
		this.#spanDepth = 0;
		this.endParagraph();
	}
	item(opening) {
		this.endLine();
		this.#line.checked = null;
		this.depth = Math.max(0, this.depth + (opening ? 1 : -1));
		this.#opens = opening ? "item" : "paragraph";
	}
	quote(opening) {
		this.endParagraph();
		this.#quoteIsNew = opening && this.#quotes === 0;
		if (this.#quoteIsNew && this.blocks.length === 0 && this.depth === 0) this.#quote = "opening";
		this.#quotes = Math.max(0, this.#quotes + (opening ? 1 : -1));
		if (this.#quotes > 0) return;
		if (this.#quote) this.blocks.push({
			kind: "end",
			level: 1e400
		});
		this.#quote = null;
	}
	table(opening) {
		this.endParagraph();
		this.#tables = Math.max(0, this.#tables + (opening ? 1 : -1));
		if (this.#tables === 0) this.#table = null;
		else if (!this.#table) {
			this.#table = {
				kind: "table",
				rows: [],
				quote: this.#quote
			};
			this.add(this.#table);
		}
	}
	row() {
		this.endParagraph();
		this.#table?.rows.push([]);
	}
	cell() {
		this.endParagraph();
		this.#table?.rows.at(-1)?.push([]);
	}
	add(block) {
		this.endParagraph();
		if (this.#visible) this.blocks.push(block);
	}
	get #visible() {
		return this.#quotes === 0 || this.#quotes === 1 && this.#quote !== null;
	}
	#keepSpan() {
		const span = this.#span;
		this.#span = null;
		if (span && this.#line.text.length > span.start) this.#line.spans.push({
			...span,
			end: this.#line.text.length
		});
	}
	#resume(next) {
		if (!this.#wrapped) return;
		this.#wrapped = false;
		if ((DANGLING_START.test(next) || DANGLING_END.test(this.#tail) && !/^[A-Z•◦▪‣・●]/.test(next)) && this.#line.text) this.text(" ");
		else this.endLine();
	}
};
// src/core/text/markdown/outline.ts
const INLINE_MARKUP = /[*_~`[<&\\]/;
const HREF = /\shref\s*=\s*["']?([^\s"'>]+)/i;
const HIDING_TAGS = /* @__PURE__ */ new Set([
	"del",
	"s",
	"strike",
	"pre",
	"script",
	"style",
	"textarea"
]);
const CODE_TAGS = /* @__PURE__ */ new Set([
	"code",
	"tt",
	"kbd",
	"samp"
]);
const BLOCK_TAGS = /* @__PURE__ */ new Set([
	"p",
	"div",
	"ul",
	"ol",
	"dl",
	"dt",
	"dd",
	"section",
	"center"
]);
/** The text after each fence that is never closed is parsed again. After this many, no mark opens a fence. */
const MOST_OPEN_FENCES = 3;
/** The visible text of a body, line by line: no code blocks, comments, struck text or ordinary quotes. */
function outline(markdown, body) {
	const closed = new Set(body.match(/(?<=<\/)[a-z]+/gi)?.map((name) => name.toLowerCase()));
	const source = {
		markdown,
		env: {},
		writer: new OutlineWriter(),
		closed
	};
	writeBlocks(source, body, 0);
	return source.writer.blocks;
}
function writeBlocks(source, text, depth) {
	const { markdown, env, writer } = source;
	const tokens = [];
	markdown.block.parse(text, markdown, env, tokens);
	let isNested = false;
	for (const token of tokens) if (token.type === "inline") writeInline(source, writer.takeMarkers(token.content));
	else if (token.type !== "fence") writeElement(writer, token.tag, token.nesting >= 0);
	else if (token.info.trim() === "[tasklist]" && depth === 0) {
		writer.add({ kind: "tasklist" });
		writeBlocks(source, token.content, depth + 1);
		writer.add({
			kind: "end",
			level: 0
		});
	} else {
		const isStray = isNested && token.info === "";
		const closed = isClosed$1(token);
		if (isStray || !closed) {
			const rest = token.content + (closed ? token.markup : "");
			writeBlocks(source, depth < MOST_OPEN_FENCES ? rest : rest.replace(/`{3,}|~{3,}/g, " "), depth + 1);
		}
		isNested = !isStray && token.content.split("\n").some((line) => line.startsWith(token.markup) && /^[`~]+\w/.test(line));
	}
}
/** A fence's lines are its opening mark, its content and, if it has one, its closing mark. */
function isClosed$1({ map, content }) {
	const lines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
	return map[1] - map[0] > lines + 1;
}
function writeInline(source, text) {
	const { markdown, env, writer } = source;
	if (INLINE_MARKUP.test(text)) {
		const tokens = [];
		markdown.inline.parse(text, markdown, env, tokens);
		for (const token of tokens) writeToken(source, token);
	} else for (const line of text.split("\n")) {
		writer.text(line.trim());
		writer.wrap();
	}
	writer.endSource();
}
function writeToken(source, token) {
	const { writer } = source;
	switch (token.type) {
		case "text":
		case "text_special": return writer.text(token.content);
		case "softbreak":
		case "hardbreak": return writer.wrap();
		case "code_inline":
			writer.openSpan("code");
			writer.text(token.content);
			return writer.closeSpan();
		case "link_open": return writer.openSpan("link", String(token.attrGet("href")));
		case "link_close": return writer.closeSpan();
		case "tag": return writeTag(source, token);
		default: return writeElement(writer, token.tag, token.nesting >= 0);
	}
}
function writeTag({ writer, closed }, { tag, content }) {
	const opening = content[1] !== "/";
	if (!closed.has(tag) && tag !== "br" && tag !== "hr" && tag !== "li") {
		if (tag === "p" || tag === "tr" || tag === "td") writeElement(writer, tag, opening);
	} else if (tag === "a" || CODE_TAGS.has(tag)) {
		if (opening) writer.openSpan(tag === "a" ? "link" : "code", HREF.exec(content)?.[1]);
		else writer.closeSpan();
	} else if (tag === "li" && !closed.has(tag)) {
		writer.endLine();
		writer.text("• ");
	} else writeElement(writer, tag, opening);
}
function writeElement(writer, tag, opening) {
	if (BLOCK_TAGS.has(tag)) writer.endParagraph();
	else if (tag === "li") writer.item(opening);
	else if (tag === "strong" || tag === "b") writer.bold(opening);
	else if (tag === "summary" || /^h[1-6]$/.test(tag)) {
		writer.endParagraph();
		writer.heading = opening ? Number(tag[1]) || 7 : 0;
	} else if (tag === "td" || tag === "th") {
		if (opening) writer.cell();
	} else if (tag === "tr") {
		if (opening) writer.row();
	} else if (tag === "table") writer.table(opening);
	else if (tag === "blockquote") writer.quote(opening);
	else if (HIDING_TAGS.has(tag)) writer.strike(opening);
	else if (tag === "br") writer.endLine();
	else if (tag === "hr") writer.add({
		kind: "end",
		level: 0
	});
	else if (tag === "details" && !opening) writer.add({
		kind: "end",
		level: 7
	});
}
// src/core/text/words/phrase-table.ts
function ruleFor(use) {
	return (pattern, traits) => ({
		use,
		pattern,
		...traits
	});
}
const verb = ruleFor("verb");
const opener = ruleFor("opener");
const noun = ruleFor("noun");
const title$1 = ruleFor("title");
const state = ruleFor("state");
const item = ruleFor("item");
const MUST = "(must|should|needs to|need to|has to|have to|will need to|will have to|would need to|would have to)";
const LAND = "(be)? (land|merge|ship|go in|merged|landed|done|completed|complete|finished|closed|fixed|resolved|implemented|released|in|in place|happen|come|go|exist|reviewed|addressed)";
const DO_NOT = "(do not|don't|dont|cannot|can not|can't|cant|must not|mustn't|should not|shouldn't|not to)";
const START$7 = "(start|begin|do|continue|move forward|go ahead|implement|finish|merge|land|proceed|ship|work on|pick up|started|merged|landed|done|completed|finished|worked on)";
const THIS = "(this|it|work|this pr|this issue|this one|this task|work on this|on this)?";
const FINISH$3 = "(merge|land|finish|complete|resolve|fix|close|implement|ship|tackle|address)";
const ITEMS$3 = "(issue|issues|pr|prs|pull request|pull requests|task|tasks|ticket|tickets|work|items)";
const ENGLISH_PHRASES = {
	blockedBy: [
		verb("(blocked by|blocked on|blockedby)", { holds: "plainly" }),
		opener("(blocked|on hold) (due to|because of|pending|behind|awaiting)", { holds: "plainly" }),
		state("(blocked|on hold|put on hold|put this on hold|putting this on hold)", { holds: "plainly" }),
		state("(paused|parked|postponed|stalled|waiting|hold off|holding off)", { holds: "loosely" }),
		state(`(do not|don't) (start|begin|implement|work on|pick) ${THIS} (up)? yet`, { holds: "plainly" }),
		opener("(gated|queued|held up|held back) (on|by|behind)", { holds: "loosely" }),
		opener("(pending|pending on|pending upon|awaiting|stuck on|stuck behind|stalled on)", {
			holds: "loosely",
			weak: true
		}),
		opener("(contingent|conditional|predicated|relies|reliant|hinges) (on|upon)", { weak: true }),
		opener(`subject to #N (being)? ${LAND}`),
		opener("(will|to) be unblocked by"),
		verb("(depends|depend|dependent|dependant|dependency) (directly|only|also|heavily|strictly)? (on|upon)"),
		verb("(waits|wait) (on|for)"),
		verb("waiting (on|for)", { holds: "loosely" }),
		verb("stacked (on|upon|on top of)"),
		verb("(requires|requires that|require|needs|need|presupposes)", { weak: true }),
		opener(`assumes (that)? #N (is|are|has|have) (been)? ${LAND}`),
		verb(`(merge|land|be merged|be landed) ${THIS} (only)? after`, { schedules: true }),
		opener(`(start|be started|be done) ${THIS} (only)? (after|following)`, {
			weak: true,
			schedules: true
		}),
		verb("blocked (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("on hold (until|till)", {
			takes: "clause",
			dates: true,
			holds: "plainly"
		}),
		opener("(paused|parked|postponed|shelved|waiting|hold off|holding off) (until|till)", {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`${DO_NOT} (be)? ${START$7} (or start|or merge|or merged)? ${THIS} (until|till|before|until after)`, {
			takes: "clause",
			dates: true,
			holds: "loosely"
		}),
		verb(`#N ${MUST} ${LAND} (first|beforehand|for this|for this to work)`),
		opener("nothing (to do|to be done|can be done|can happen) (here)? (until|till)", {
			takes: "clause",
			holds: "loosely"
		}),
		verb("#N (needs|need) (fixing|merging|doing|finishing|resolving) first"),
		opener(`for this (to work|to land)? (,)? #N ${MUST} ${LAND}`),
		opener(`first (,)? #N ${MUST} ${LAND}`),
		verb("#N (goes|comes|lands|is needed|is required|are needed|are required) first"),
		verb("#N (is|are) (a|the)? (hard)? (prerequisite|prerequisites|blocker|blockers|dependency|dependencies)"),
		verb("#N first"),
		opener("first #N (,)? (and)? then this"),
		opener(`${FINISH$3} #N first`, { weak: true }),
		opener("(review|do) #N first", { weak: true }),
		opener(`first (,)? (we)? ${MUST}? ${FINISH$3}`, { weak: true }),
		verb(`get #N ${LAND} first`, { weak: true }),
		title$1("(do|merge|finish|complete) first", { weak: true }),
		opener("the (only|main|last|remaining)? (blocker|blockers|prerequisite|prerequisites) (for this|here) (is|are)"),
		noun("(blocker|blockers)", { holds: "plainly" }),
		noun("(dependson|predecessor|predecessors)"),
		noun("(dependencies|dependency|dependancies|dependancy|deps|depends)", { weak: true }),
		noun("(prerequisite|prerequisites|prereq|prereqs|prerequsite|prerequsites|prerequiste|prerequistes|prerequisit)", { weak: true }),
		noun("(precondition|preconditions)", { weak: true }),
		noun("pre (requisite|requisites|req|reqs|condition|conditions)", { weak: true }),
		title$1("blocking (issues|prs|dependencies|dependency)"),
		title$1("(start|entry) (condition|conditions|criteria)", { weak: true }),
		title$1("(things|steps|todo|needed|required) (to get this merged|before merging|before starting)", { weak: true }),
		item("after", {
			weak: true,
			takes: "clause"
		})
	],
	blocks: [
		verb("(blocks|block|blocking|unblocks|unblock|unblocking)", { weak: true }),
		verb("(blocker|blockers|prerequisite|prerequisites|pre requisite|prereq|precondition|dependency|hard requirement) (for|of|to)"),
		title$1("(dependents|successor|successors)", { weak: true }),
		opener("(gates|holds up|holding up)", { weak: true }),
		verb(`${MUST} precede`),
		verb("(required by|depended on by|depended upon by)"),
		opener("(required for|required to|needed by|needed for|necessary for)"),
		opener("(required|needed|necessary) (groundwork|preparation|prep) for"),
		opener("(we|i) need this for"),
		opener("(do|merge|land|finish) this first (,)? (and)? then"),
		verb(`${MUST} ${LAND} before`, { takes: "clause" })
	],
	stackedOn: [
		opener("(based|stacks|builds|build|built|building|rebased) (this|it|directly)? (on|upon|onto|off|off of|on top of|atop)"),
		opener("(sits|stacks|goes|applies|layered|developed|made|opened)? (on top of|atop)"),
		opener("(branched|branches|forked|cut) (this|it)? (from|off|off of|off from)"),
		opener("(targets|targeting|opened against) (the)? branch (of|from)"),
		opener("(includes|contains) (the)? (commits|commit|changes) (from|of)"),
		opener("first (2|3|4|5|two|three|four|five|few)? (commit|commits) (is|are|come|comes|belong|belongs) (from|to)"),
		opener("(includes|contains)", { weak: true }),
		opener("(the|its)? base (branch|pr)? is"),
		title$1("(base|base pr|parent pr|previous pr)")
	],
	parent: [
		verb("part (1|2|3|4|5|6|7|8|9|one|two|three)? of"),
		verb("(child|child issue|child task|sub issue|subissue|sub task|subtask) of"),
		noun("parent (issue|epic|task|ticket|story|feature|prd|spec)?"),
		noun("(epic|tracking issue)")
	],
	children: [
		noun("(children|child issues|child tasks|sub issues|subissues|sub tasks|subtasks)"),
		title$1("(tasks|task list|tasklist|sub issue|child issue)", { weak: true }),
		verb("parent (issue|epic)? of")
	],
	related: [
		verb(`(related|relates) (to|with)? ${ITEMS$3}?`),
		verb("related (,|but|, but|-|—|/)? (not|non) (blocking|a blocker|blockers)"),
		verb("see also")
	],
	duplicateOf: [verb("(duplicate|dup|dupe) of")],
	discoveredFrom: [
		verb("(discovered|found) (while|whilst|during|when)", { takes: "activity" }),
		verb("discovered (from|in)", { takes: "activity" }),
		verb(`(follow up|followup) ${ITEMS$3}? (to|of|from|on|for)`),
		verb("split (from|out of|out from|off from|off of|off)")
	],
	priority: [title$1("(priority|prio) (level)?")],
	size: [title$1("(estimated|t shirt)? (size|effort|complexity) (estimate)?"), title$1("estimate")],
	status: [title$1("(current)? (status|state)")],
	deferredUntil: [noun("(deferred|defer) (until|till)")]
};
// src/core/text/languages/chinese.ts
const BLOCK = "(阻塞|阻挡|阻擋|卡住|阻碍|阻礙|block)";
const DONE$6 = "(完成|合并|合併|合入|关闭|關閉|解决|解決|上线|上線)";
const ITEMS$2 = "(任务|任務|项|項|关系|關係|条件|條件|项目|項目|工作|issue|issues)";
/** Simplified and traditional characters. */
const CHINESE = {
	phrases: {
		blockedBy: [
			verb(`(被|受|由) #N (所)? ${BLOCK}`, { holds: "plainly" }),
			verb("(阻塞于|阻塞於|受阻于|受阻於|被阻塞于|被阻塞於|阻塞在|卡在)", { holds: "plainly" }),
			state("(被阻塞|已阻塞|阻塞中|受阻|已暂停|已暫停|搁置|擱置|暂缓|暫緩)", { holds: "plainly" }),
			state("(状态|狀態) : 阻塞", { holds: "plainly" }),
			verb("(等待|需等|要等)", { holds: "loosely" }),
			opener(`(等|待) #N ${DONE$6}`),
			verb("(依赖|依賴|相依) (于|於)?"),
			verb("(取决于|取決於|需要)", { weak: true }),
			verb(`(需要|需|必须|必須|请|請|要)? 先 ${DONE$6}`),
			verb(`#N ${DONE$6} (之|以)? (后|後) (,)? (再|才|方可|开始|開始|进行|進行|处理|處理)`, { schedules: true }),
			verb("#N (之后|之後) (再|才|开始|開始|进行|進行|处理|處理|做)", { schedules: true }),
			verb(`#N (需要|需|必须|必須|应|應)? 先 ${DONE$6}`),
			noun(`(依赖|依賴|相依性|相依|前置|前置依赖|前置依賴|前提|先决|先決) ${ITEMS$2}?`, { weak: true }),
			noun("(阻塞项|阻塞項|阻塞因素|阻塞原因|阻碍因素)", { holds: "plainly" }),
			verb(`#N ${DONE$6}? (之前|以前|前) (,)? (无法|無法|不能|不可|不要|暂不|暫不)`),
			opener(`先 (做|处理|處理|实现|實現)`, { weak: true })
		],
		blocks: [
			verb("(阻塞|阻挡|阻擋|解锁|解鎖) (了|着|著)?", { weak: true }),
			verb("被 #N (所)? (依赖|依賴)"),
			noun("(被依赖|被依賴)"),
			verb("(是|作为|作為) #N 的 (前置|前提|先决|先決)"),
			verb(`#N (之前|前) ${DONE$6}`)
		],
		parent: [noun("(父|上级|上級|所属|所屬) (任务|任務|议题|議題|issue|epic)"), verb("#N 的 (子任务|子任務|一部分)")],
		children: [noun("子 (任务|任務|议题|議題|issue|issues) (列表|清单|清單)?"), title$1("(任务|任務) (列表|清单|清單)?", { weak: true })],
		related: [verb(`(相关|相關|关联|關聯) ${ITEMS$2}?`)],
		duplicateOf: [verb("(与|與|和) #N (重复|重複)")],
		status: [title$1("(状态|狀態)")]
	},
	self: "本任务|本任務|此任务|此任務|该任务|該任務|这个任务|這個任務|当前任务|本 issue|此 issue|本 pr|此 pr|本议题|本議題|本功能|此功能|本需求|这|這",
	auxiliaries: "目前|当前|當前|现在|現在|暂时|暫時|仍然|仍|还|還|也|正在|正|已|强|強|直接|需要|需|必须|必須|应|應|请|請|在|等|待|并|並|且|但",
	negations: "不|无|無|没|沒|未|非",
	doubts: "曾|此前|以前|原本|原先|可能|或许|或許|也许|也許|如果|若|是否|可选|可選",
	endings: "吗|嗎",
	none: "无|無|暂无|暫無|没有|沒有|否",
	remarks: "见|見|参考|參考|背景|并行|並行|独立|獨立|类似|類似|不依赖|不依賴",
	retractions: "仅供参考|僅供參考|不阻塞|非阻塞|可选|可選",
	awaited: "审核|審核|审批|審批|评审|評審|法务|法務|设计|設計|决定|決定|确认|確認|上游",
	unblocked: "已解除阻塞|解除阻塞|阻塞已解除|不再阻塞|不再被阻塞"
};
// src/core/text/languages/french.ts
const BLOCKED$3 = "(bloqué|bloquée|bloqués|bloquées)";
const OF$1 = "(de|du|des|d)";
const DONE$5 = "(terminé|terminée|fermé|fermée|fusionné|fusionnée|mergé|mergée|résolu|résolue|fait|faite|livré|livrée)";
const FINISH$2 = "(terminer|finir|fermer|fusionner|merger|résoudre|faire)";
const START$6 = "(faire|fait|faite|commencer|démarrer|traiter|traité|fusionner|merger|mergé|mergée|réaliser|avancer|continuer)";
const FRENCH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$3} (par|tant que|en attendant)`, { holds: "plainly" }),
			state(BLOCKED$3, { holds: "plainly" }),
			state("(en pause|en suspens)", { holds: "plainly" }),
			verb(`(en attente|dans l attente) ${OF$1}`, { holds: "loosely" }),
			verb(`(dépend|dépendent|dépendant|dépendante) (aussi|directement|également)? ${OF$1}`),
			verb("(nécessite|requiert|attend|attendre|a besoin de)", { weak: true }),
			opener(`${START$6} (seulement|uniquement)? (après|une fois|une fois que|quand|dès que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`(ne pas|ne peut pas|ne doit pas|impossible de) (être)? ${START$6} (avant|tant que|sans)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (doit|doivent) être ${DONE$5} (avant|d'abord|en premier|au préalable)`),
			noun("(dépendances|dépendance|prérequis|pré-requis|préalables)", { weak: true }),
			noun("(bloquants|bloqueurs|blocages|points bloquants)", { holds: "plainly" }),
			opener(`d'abord ${FINISH$2}`),
			opener(`${FINISH$2} #N (d'abord|en premier|au préalable)`),
			opener(`(une fois|quand|dès que|après) #N ${DONE$5}? (,)? (on pourra|on peut|nous pourrons) ${START$6}`)
		],
		blocks: [
			verb("(bloque|bloquent|débloque)", { weak: true }),
			verb("(prérequis|pré-requis|préalable|bloquant) (pour|de|à)"),
			opener("(requis|requise|nécessaire) (par|pour)"),
			opener(`${START$6} avant`)
		],
		parent: [verb(`(fait partie|sous-tâche) ${OF$1}`), noun("(tâche parente|ticket parent|issue parente)")],
		children: [noun("(sous-tâches|sous-tickets|tâches enfants)"), title$1("tâches", { weak: true })],
		related: [verb("(lié à|liée à|en lien avec|voir aussi)")],
		duplicateOf: [verb("doublon de")],
		status: [title$1("(statut|état)")]
	},
	self: "ceci|cela|cette tâche|cette issue|ce ticket|cette pr|ce travail|celle-ci|celui-ci|nous sommes",
	auxiliaries: "on|est|reste|actuellement|maintenant|toujours|encore|aussi|doit|peut|être|à|il faut|c|un|une|et|mais",
	negations: "ne|n|pas|jamais|sans|aucun|aucune|ni|non|plus",
	doubts: "était|étaient|a été|auparavant|anciennement|pourrait|peut-être|éventuellement|si",
	planned: "tâche|tâches",
	fillers: "le|les|l|techniques|externes|internes",
	none: "aucun|aucune|rien|néant|non|pas de|sans objet",
	remarks: "voir|contexte|indépendant*|parallèle|parce que|selon|comme dans|ne dépend",
	retractions: "non bloquant*|pas bloquant*|ne bloque pas|pour contexte|pour information|pour info|pour référence|facultati*|optionnel*",
	awaited: "validation|approbation|décision|retour|juridique|fournisseur|équipe|maquette*|relecture",
	unblocked: "débloqué|débloquée|n'est plus bloqué|n'est plus bloquée|plus bloqué|plus bloquée"
};
// src/core/text/languages/german.ts
const DONE$4 = "(erledigt|abgeschlossen|fertig|gemergt|gemerged|geschlossen|umgesetzt|gelöst|behoben)";
const START$5 = "(starten|beginnen|begonnen|umsetzen|umgesetzt|angehen|bearbeiten|bearbeitet|mergen|gemergt|erledigen|möglich|losgehen|gestartet|anfangen)";
const GERMAN = {
	phrases: {
		blockedBy: [
			verb("(blockiert|geblockt) (durch|von|bis|wegen)", { holds: "plainly" }),
			verb("(durch|von) #N (blockiert|geblockt)", { holds: "plainly" }),
			state("(blockiert|pausiert|zurückgestellt)", { holds: "plainly" }),
			verb("(wartet|warten|warte) (noch)? auf", { holds: "loosely" }),
			verb("(abhängig|abhängigkeit|hängt ab|hängt) (auch|noch|direkt)? (von|vom)"),
			verb("(von|vom) #N (ab|abhängig)"),
			verb("setzt #N voraus"),
			verb("(benötigt|erfordert|braucht)", { weak: true }),
			opener(`(erst)? nach #N ${START$5}`, { schedules: true }),
			opener("erst (nach|nachdem|wenn|sobald)", {
				takes: "clause",
				schedules: true
			}),
			opener(`${START$5} (werden)? (,)? (sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			opener(`erst ${START$5} (werden)? (,)? (wenn|sobald|nachdem)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`#N (muss|müssen|sollte) (zuerst|vorher|erst|zuvor) ${DONE$4}`),
			noun("(abhängigkeiten|abhängigkeit|voraussetzungen|voraussetzung|vorbedingungen|vorbedingung|setzt voraus)", { weak: true }),
			opener(`(zuerst|vorher|zuvor|erst|dafür|hierfür) (muss|müssen|sollte) #N ${DONE$4}`),
			verb(`nicht ${START$5} (werden)? (,)? (bevor|bis|solange)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener(`(sobald|wenn|nachdem) #N ${DONE$4} (ist|sind|wurde) , (kann|können) (es|dies|das|wir)? ${START$5}`),
			verb(`#N (ist|sind) (eine|die)? voraussetzung`),
			opener(`(geht nicht|nicht möglich|nicht umsetzbar) ohne`, { weak: true })
		],
		blocks: [
			verb("(blockiert|blockiert :|blockt)", { weak: true }),
			verb("(voraussetzung|vorbedingung|blocker) für"),
			opener("(benötigt|erforderlich|notwendig|nötig) (für|von)"),
			opener(`vor #N ${DONE$4}`)
		],
		parent: [verb("(teil|unteraufgabe|teilaufgabe) von"), noun("(übergeordnet|übergeordnete aufgabe|übergeordnetes issue|hauptaufgabe)")],
		children: [noun("(unteraufgaben|teilaufgaben)"), title$1("aufgaben", { weak: true })],
		related: [verb("(siehe auch|verwandt mit|verwandt)")],
		duplicateOf: [verb("duplikat von")]
	},
	self: "dies|dieses issue|dieses ticket|diese aufgabe|dieser pr|dieser task|diesem issue|diesem ticket|dieser aufgabe|hiervon|wir",
	auxiliaries: "das|ist|wird|bleibt|hängt|aktuell|derzeit|jetzt|noch|auch|daher|deshalb|kann|muss|sollte|soll|bitte|erst|eine|und|aber",
	negations: "nicht|nie|kein*|ohne|weder|nichts|unabhängig",
	doubts: "war|waren|wurde|hing|früher|ursprünglich|könnte|vielleicht|eventuell|möglicherweise|falls|wenn|ob",
	endings: "nicht ab|nicht mehr|nicht voraus",
	planned: "aufgabe|aufgaben",
	fillers: "der|dem|den|technische|externe|interne|offene",
	none: "keine|keiner|keins|nichts|nein|entfällt",
	remarks: "siehe|vgl|kontext|unabhängig|weil|wie in|laut",
	retractions: "kein blocker|nicht blockierend|blockiert nicht|nur zur info*|nur als kontext|nur kontext|zur referenz",
	awaited: "freigabe|entscheidung|rückmeldung|prüfung|rechtsabteilung|abnahme|genehmigung|anbieter",
	unblocked: "nicht mehr blockiert|entblockt"
};
// src/core/text/languages/japanese.ts
const DONE$3 = "(完了|マージ|クローズ|対応|実装|解決|リリース)";
const START$4 = "(着手|完了|対応|開始|実施|作業|実装|マージ|進め|行う|行い|やる)";
const ITEMS$1 = "(関係|タスク|条件|作業|先|チケット|イシュー|issue|issues)";
const JAPANESE = {
	phrases: {
		blockedBy: [
			verb("#N (に|には|にも|へ|への) 依存"),
			verb("#N (に|には|で|により|によって) ブロック (され|中)", { holds: "plainly" }),
			verb(`#N (の)? ${DONE$3}? (待ち|を待つ|を待って|を待ち)`, { holds: "loosely" }),
			verb(`#N (の)? ${DONE$3}? (が|を) (先に|事前に|まず)? (前提|必要|必須|ブロッカー)`),
			verb("#N (の|が)? 完了 (後|してから|次第|したら)", { schedules: true }),
			verb(`#N (の|が|を)? ${DONE$3}? (後|あと|した後|された後|してから|されてから|したら|されたら|され次第|終わってから|終わったら|終わり次第) (に|で)? (,)? ${START$4}`, { schedules: true }),
			verb(`#N (の|が)? ${DONE$3}? (する|される|終わる)? まで (は)? (,)? ${START$4}? (できない|できません|不可|しない|保留|待機|待つ|待ち|ブロック)`, { holds: "loosely" }),
			verb(`#N (を|が) 先に ${DONE$3}`),
			verb(`#N を先に (終わらせ|進め|やる|片付け)`),
			verb(`#N (が|を) ${DONE$3}? (しないと|されないと|終わらないと|ないと) (,)? ${START$4}`),
			opener(`先に #N (を|の) ${DONE$3}`),
			state("(ブロック中|保留中|保留)", { holds: "plainly" }),
			noun(`(依存|依存する|前提|先行|事前) ${ITEMS$1}?`, { weak: true }),
			noun("(ブロッカー|ブロック元|ブロック要因)", { holds: "plainly" })
		],
		blocks: [
			verb("#N (の前提|のブロッカー|をブロック|に必要|のために必要)"),
			verb(`#N (の前に|より先に|より前に) ${START$4}`),
			noun("(ブロック先|ブロック対象)")
		],
		parent: [noun("親 (タスク|課題|チケット|イシュー|issue)?"), verb("#N の (一部|サブタスク|子タスク)")],
		children: [noun("(サブタスク|子タスク|子課題|子チケット|子 issue|サブ issue)"), title$1("タスク (一覧|リスト)?", { weak: true })],
		related: [verb(`関連 ${ITEMS$1}?`)],
		duplicateOf: [verb("#N (と|の) 重複")],
		status: [title$1("(ステータス|状態)")]
	},
	self: "このタスク|本タスク|この issue|本 issue|この pr|本 pr|この作業|このチケット|これ",
	auxiliaries: "現在|まだ|は|が|も",
	doubts: "以前|かつて|もし|当初",
	endings: "しない|しません|いない|いません|ではな|ではありま|はない|はありま|なし|なく|不要|ていた|でした|ました|だった|かも|可能性|ですか|ますか|場合",
	none: "なし|無し|特になし|ありません|ない",
	remarks: "参照|参考|並行|同様",
	retractions: "参考|参照のみ|ブロッカーではな|任意|依存しない|依存しません",
	awaited: "レビュー|承認|確認|法務|デザイン|仕様|回答|決定|判断",
	unblocked: "ブロック解除|ブロック解除済み|ブロックは解除されました"
};
// src/core/text/languages/korean.ts
const DONE$2 = "(완료|머지|병합|해결|종료|배포)";
const START$3 = "(진행|시작|작업|착수|머지|병합|구현|처리)";
const ITEMS = "(작업|이슈|조건|관계|사항|태스크)";
const NOUN = "(이슈|작업|pr)?";
const KOREAN = {
	phrases: {
		blockedBy: [
			verb(`#N ${NOUN} (에|에는|에도)? (의존|종속)`),
			verb(`#N ${NOUN} (에 의해|에|로 인해|으로 인해|로|으로|때문에) (차단|블록|블로킹|막혀|막힘|보류)`, { holds: "plainly" }),
			verb(`#N ${NOUN} ${DONE$2}? (을|를)? (대기|기다리)`, { holds: "loosely" }),
			verb(`#N ${NOUN} (이|가)? 완료 (된|되고|한)? (후|이후|뒤)`, { schedules: true }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (된|한|끝난)? (후|이후|뒤|다음|되면|되어야|돼야|끝나면|끝나야) (에)? ${START$3}`, { schedules: true }),
			verb(`#N ${NOUN} (이|가|을|를)? (선행|먼저 완료|먼저 머지|먼저 병합|먼저 해결|먼저 진행|먼저 처리|먼저 필요|필요|완료 필요|완료가 필요|완료되어야|완료돼야|머지되어야)`),
			state("(차단됨|블록됨|보류|보류 중|보류됨)", { holds: "plainly" }),
			noun(`(선행|의존|의존성|종속성|사전|전제|선결) ${ITEMS}?`, { weak: true }),
			noun("(블로커|차단 요인|차단 요소)", { holds: "plainly" }),
			verb(`#N ${NOUN} (이|가)? ${DONE$2}? (될 때까지|끝날 때까지|전까지|되기 전까지|전에는) ${START$3}? (대기|보류|불가|기다)`)
		],
		blocks: [verb(`#N ${NOUN} (의 선행|의 전제|을 차단|를 차단|을 블록|를 블록|을 막고|를 막고|에 필요|보다 먼저)`)],
		parent: [noun("(상위|부모) (이슈|작업|태스크)"), verb("#N 의 (하위|일부)")],
		children: [noun("(하위|자식|서브) (이슈|작업|태스크)"), title$1("작업 목록", { weak: true })],
		related: [verb(`(관련|연관) ${ITEMS}?`)],
		duplicateOf: [verb("#N (와|과) 중복")],
		status: [title$1("상태")]
	},
	self: "이 작업|이 이슈|본 작업|본 이슈|이 pr|이번 작업|해당 작업",
	auxiliaries: "현재|아직|은|는|이|가",
	doubts: "이전에|예전에|만약|원래",
	endings: "않|없|아니|아닙|아님|불필요|했|었|였|수도|나요|까요|는지",
	none: "없음|없습니다|없다|해당 없음",
	remarks: "참고|참조|배경|병렬|무관",
	retractions: "참고용|참고만|블로커 아님|선택 사항|의존하지 않",
	awaited: "검토|승인|리뷰|법무|디자인|결정|확인|답변",
	unblocked: "차단 해제|차단 해제됨|블록 해제|보류 해제"
};
// src/core/text/languages/portuguese.ts
const BLOCKED$2 = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const OF = "(de|da|do|das|dos)";
const DONE$1 = "(concluído|concluída|concluídos|concluídas|fechado|fechada|finalizado|finalizada|resolvido|resolvida|pronto|pronta|feito|feita|mergeado|mergeada)";
const FINISH$1 = "(concluir|terminar|finalizar|fechar|resolver|mergear|fazer)";
const START$2 = "(fazer|feito|feita|iniciar|iniciado|iniciada|começar|implementar|executar|avançar|continuar|mergear)";
const PORTUGUESE = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$2} (por|pela|pelo|pelas|pelos|até)`, { holds: "plainly" }),
			state("(em espera|em pausa)", { holds: "plainly" }),
			verb("(aguardando|aguarda|aguardar|à espera de|à espera da|à espera do|em espera até|esperando por)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb(`(depende|dependem|dependente) (diretamente|também|apenas)? ${OF}`),
			verb("(requer|requer que|exige|precisa que|precisa de|precisa da|precisa do|necessita de)", { weak: true }),
			opener(`${START$2} (isso|isto)? (somente|só|apenas)? (após|depois de|depois da|depois do|depois que|quando|assim que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`não (pode|podemos|deve|dá para|é possível)? (ser)? ${START$2} (sem|até|antes de|antes da|antes do)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (deve|devem|precisa|precisam|tem que) (estar|ser) ${DONE$1} (primeiro|antes)`),
			noun("(dependências|dependência|pré-requisitos|pré-requisito)", { weak: true }),
			noun("(bloqueios|bloqueio)", { holds: "loosely" }),
			opener(`(após|após a|depois da) conclusão ${OF}`, { schedules: true }),
			opener(`${FINISH$1} #N (primeiro|antes)`),
			opener(`(primeiro|antes) (é preciso|é necessário|precisamos)? ${FINISH$1}`),
			opener(`(assim que|quando|depois que|após) #N ${DONE$1}? (,)? (podemos|poderemos|pode-se|dá para) ${START$2}`)
		],
		blocks: [
			verb("(bloqueia|bloqueiam|desbloqueia) (a|o|as|os)?", { weak: true }),
			verb("pré-requisito (de|da|do|para)"),
			opener("(necessário|necessária) para"),
			opener(`${START$2} (isso|isto)? antes ${OF}`)
		],
		parent: [verb(`(parte|subtarefa) ${OF}`), noun("(pai|issue pai|tarefa pai|épico)")],
		children: [noun("(subtarefas|sub-tarefas|issues filhas|tarefas filhas)"), title$1("tarefas", { weak: true })],
		related: [verb("(relacionado|relacionada) (a|à|ao)")]
	},
	self: "isto|isso|esta tarefa|essa tarefa|esta issue|essa issue|este issue|este pr|esse pr|esta pr|esta história|desta|deste|estamos",
	auxiliaries: "já|preciso|necessário|está|é|continua|fica|atualmente|agora|ainda|também|só|deve|pode|precisa|ser|um|uma|e|mas",
	negations: "não|nunca|sem|nem|nada|nenhum|nenhuma|deixou de",
	doubts: "estava|esteve|era|foi|anteriormente|poderia|talvez|possivelmente|caso|se isso|se isto|se esta|se essa",
	planned: "tarefa|tarefas",
	fillers: "da|das|dos|técnicos|obrigatórias",
	none: "nenhum|nenhuma|não há|não tem|não possui|não se aplica|não|sem dependências|sem bloqueios",
	remarks: "veja|vide|independente|pois|conforme|não depende",
	retractions: "não bloqueia|não bloqueante|não é bloqueante|apenas contexto|apenas para contexto|apenas referência|apenas para referência",
	awaited: "revisão|aprovação|decisão|retorno|jurídic*|fornecedor|equipe|definição|liberação",
	unblocked: "não está mais bloqueado|não está mais bloqueada"
};
// src/core/text/languages/russian.ts
const BLOCKED$1 = "(заблокировано|заблокирована|заблокирован|заблокированы|блокируется|блокировано|блокирована)";
const START$1 = "(делать|делаем|начинаем|сделать|начинать|начать|приступать|выполнять|выполнить|мержить|вливать|брать|брать в работу)";
const RUSSIAN = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED$1} (из-за|до|пока)?`, { holds: "plainly" }),
			state("(на паузе|приостановлено|приостановлена)", { holds: "plainly" }),
			verb("(ждёт|ждет|ждём|ждем|ожидает|ожидаем|в ожидании|дождаться)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(зависит|зависят|зависимость) (также|напрямую|только)? от"),
			verb("(требует|требуется|нужен|нужна)", { weak: true }),
			opener(`${START$1} (только|можно)? после`, {
				takes: "clause",
				schedules: true
			}),
			opener("(только после|после завершения|после выполнения)", { schedules: true }),
			verb(`(не|нельзя|невозможно) ${START$1} (,)? (без|до|пока|пока не)`, {
				takes: "clause",
				holds: "loosely"
			}),
			opener("сначала (нужно|надо|необходимо)? (сделать|закрыть|завершить|влить|смержить|выполнить)"),
			noun("(зависимости|зависимость|предусловия|пререквизиты|предварительные условия)", { weak: true }),
			noun("(блокеры|блокер|блокирующие задачи)", { holds: "plainly" }),
			opener(`после #N (,)? (можно|можем|сможем) (будет)? ${START$1}`)
		],
		blocks: [
			verb("(блокирует|блокируют|разблокирует)", { weak: true }),
			opener("(требуется|нужно|нужна|необходимо|необходима|блокер) для"),
			opener(`${START$1} (до|перед)`)
		],
		parent: [opener("(часть|подзадача)"), noun("(родитель|родительская задача|эпик)")],
		children: [noun("(подзадачи|дочерние задачи)"), title$1("задачи", { weak: true })],
		related: [verb("(связано с|связана с|связанные задачи|связано)")],
		duplicateOf: [opener("(дубликат|дубль)")],
		status: [title$1("статус")]
	},
	self: "это|эта задача|данная задача|этот pr|этот тикет|этой задачи|эту задачу|этого|задача|мы",
	auxiliaries: "сейчас|пока|теперь|ещё|еще|всё|все|также|тоже|можно|нужно|необходимо|надо|и|но",
	negations: "не|нет|без|ни|никак|ничем|ничего",
	doubts: "был|была|было|были|раньше|ранее|возможно|может|вероятно|если",
	endings: "ли",
	numbered: "тикет|тикета|ишью",
	planned: "задача|задачи|задачей|задачу|задач|задачами",
	fillers: "эпика|внешние|внутренние|технические",
	none: "нет|отсутствуют|отсутствует|ничего|никаких|не требуется",
	remarks: "см|смотри*|контекст*|независим*|параллельно|потому что|как в|не зависит",
	retractions: "не блокирует|не блокер|для контекста|для справки|необязательно|опционально",
	awaited: "согласовани*|решени*|ревью|юрист*|дизайн*|макет*|одобрени*|подтверждени*|заказчик*|релиз*",
	unblocked: "разблокировано|разблокирована|больше не заблокировано|больше не заблокирована"
};
// src/core/text/languages/spanish.ts
const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const DONE = "(completado|completada|terminado|terminada|cerrado|cerrada|resuelto|resuelta|listo|lista|fusionado|mergeado|completarse|cerrarse|resolverse|fusionarse)";
const FINISH = "(terminar|completar|cerrar|resolver|fusionar|mergear|hacer)";
const START = "(hacer|hacerse|hará|avanzar|continuar|empezar|comenzar|iniciar|iniciarse|implementar|fusionar|mergear|abordar|realizar|realizarse|completarse)";
const SPANISH = {
	phrases: {
		blockedBy: [
			verb(`${BLOCKED} (por|hasta|hasta que)`, { holds: "plainly" }),
			state(BLOCKED, { holds: "plainly" }),
			state("(en espera|en pausa)", { holds: "plainly" }),
			verb("(en espera de|a la espera de|a la espera del|en espera del|en espera hasta|en pausa hasta|esperando|esperando a|esperando por|esperar a|pendiente de|pendiente del)", {
				holds: "loosely",
				takes: "clause"
			}),
			verb("(depende|dependen|dependiente) (directamente|también|solo)? (de|del)"),
			verb("(requiere|requieren|necesita|necesitamos) (que|de)?", { weak: true }),
			opener(`${START} (esto)? (solo)? (después de|después del|después de que|tras|cuando|una vez|una vez que)`, {
				takes: "clause",
				schedules: true
			}),
			verb(`no (se)? (puede|podemos|debe)? ${START} (sin|hasta|hasta que|antes de)`, {
				takes: "clause",
				holds: "loosely"
			}),
			verb(`#N (debe|deben|tiene que) (estar|ser)? ${DONE} (primero|antes)`),
			noun("(dependencias|dependencia|prerrequisitos|prerrequisito|prerequisitos|prerequisito|pre-requisitos|requisitos previos|requisito previo)", { weak: true }),
			noun("(bloqueantes|bloqueadores|bloqueos|impedimentos)", { holds: "plainly" }),
			opener(`(primero|antes) (hay que|se debe|debemos)? ${FINISH}`),
			opener(`${FINISH} #N primero`),
			opener(`(una vez|cuando|después de|tras) #N ${DONE}? (,)? (ya)? (se puede|se podrá|podemos|podremos) ${START}`)
		],
		blocks: [
			verb("(bloquea|bloquean|desbloquea) (a|al)?", { weak: true }),
			verb("(prerrequisito|prerequisito|requisito|requisito previo|bloqueante) (de|para)"),
			opener("(requerido|requerida|necesario|necesaria) (por|para)"),
			opener(`${START} (esto)? antes (de|del|que)`)
		],
		parent: [verb("(parte|subtarea) (de|del)"), noun("(padre|tarea padre|issue padre|épica)")],
		children: [noun("(subtareas|sub-tareas|tareas hijas|issues hijos)"), title$1("tareas", { weak: true })],
		related: [verb("(relacionado|relacionada|relacionados|relacionadas) (con)?")],
		duplicateOf: [verb("(duplicado|duplicada) de")],
		status: [title$1("estado")]
	},
	self: "esto|esta tarea|esta issue|este issue|esta incidencia|este pr|esta pr|este ticket|esta historia|este trabajo|este cambio|estamos",
	auxiliaries: "ya|está|es|sigue|queda|actualmente|ahora|todavía|aún|también|solo|se|debe|puede|hay que|un|una|y|pero",
	negations: "no|nunca|sin|ni|tampoco|nada|ningún|ninguna|dejó de",
	doubts: "estaba|estuvo|era|fue|anteriormente|podría|quizá*|tal vez|posiblemente|puede que|si",
	numbered: "incidencia|incidencias",
	planned: "tarea|tareas|historia|historias",
	fillers: "el|la|los|las|técnicas|externas|internas|previas",
	none: "ninguno|ninguna|nada|no hay|no tiene|no aplica|sin dependencias|sin bloqueos|sin bloqueantes",
	remarks: "ver|véase|relacionad*|contexto|independiente|paralelo|porque|según|recomendad*|como en|no depende",
	retractions: "no bloquea*|no es bloqueante|solo contexto|solo como referencia|solo referencia|como referencia|solo para contexto|opcional",
	awaited: "revisión|aprobación|decisión|respuesta del|diseño|legal|proveedor|equipo|confirmación",
	unblocked: "desbloqueado|desbloqueada|ya no está bloqueado|ya no está bloqueada"
};
// src/core/text/languages/all.ts
const LANGUAGES = [
	SPANISH,
	PORTUGUESE,
	FRENCH,
	GERMAN,
	RUSSIAN,
	CHINESE,
	JAPANESE,
	KOREAN
];
const IS_UNSPACED = new RegExp(UNSPACED, "u");
const patterns = /* @__PURE__ */ new Map();
function entriesOf(list, languages = LANGUAGES) {
	return languages.flatMap((language) => language[list]?.split("|") ?? []);
}
/** Whether the text has an entry of the list, in one language or in any. */
function has(text, list, language) {
	return plain(text).search(patternOf(list, language)) >= 0;
}
/** Whether the text has no word but entries of the lists. */
function hasOnly(text, lists, language) {
	const rest = lists.reduce((left, list) => left.replace(patternOf(list, language), ""), plain(text));
	return !/[\p{L}\p{N}]/u.test(rest);
}
function plain(text) {
	return unaccented(text.toLowerCase());
}
/** Spanish and Portuguese share phrases ("depende de"), so each is read with the words of both. */
function kinOf(language) {
	return language === SPANISH || language === PORTUGUESE ? [SPANISH, PORTUGUESE] : [language];
}
function patternOf(list, language) {
	const key = `${list} ${language ? LANGUAGES.indexOf(language) : ""}`;
	let pattern = patterns.get(key);
	if (!pattern) {
		const entries = entriesOf(list, language && kinOf(language)).map(plain).toSorted((a, b) => b.length - a.length);
		const spaced = entries.filter((entry) => !IS_UNSPACED.test(entry)).map((entry) => entry.replace("*", "[a-zа-яё]*"));
		const unspaced = entries.filter((entry) => IS_UNSPACED.test(entry)).map((entry) => entry.replaceAll(" ", " ?"));
		const whole = `(?<![a-zа-яё])(?:${spaced.join("|") || "(?!)"})(?![a-zа-яё])`;
		pattern = new RegExp([whole, ...unspaced].join("|"), "g");
		patterns.set(key, pattern);
	}
	return pattern;
}
// src/core/text/words/vocabulary.ts
/** The small words of English that the grammar leans on. The phrases themselves are in `phrase-table.ts`. */
function set(words, ...others) {
	return /* @__PURE__ */ new Set([...words.trim().split(/\s+/), ...others.flat()]);
}
const SENTENCE_ENDS = set(". ! ? ; | ·");
const DASHES = set("- —");
const RANGE_WORDS = set("- — .. ~ through thru to");
/** With "and" in other languages, so that a list after a phrase from the settings is read to its end. */
const JOINERS = set(", & + / and or plus et und y e en och og ve dan и 和 与 與 及 と や 및 와 과 و");
/** Between two references, these put one after the other. */
const SEQUENCERS = set("then → followed");
/** Like a joiner, these may bring in one more blocker, but as part of a longer joint: "but also", "along with". */
const ADDITIONS = set(`
  also but well addition additionally along together besides probably likely partly`);
/** After a blocker, these start a remark on it. A reference in the remark is no blocker. */
const REMARKS = set(`
  because since which that who where so see cf e.g. not no unlike like than instead rather without except per
  supersedes replaces reverts similar same unrelated independent independently parallel alongside concurrently conflicts
  conflict supports enhances improves complements sibling enables enable unlocks used consumed feeds context background reference fyi including related nice inspired
  affects impacts overlaps coordinate coordinated follow followup downstream dependents successor next later future nor neither
  none nothing`);
/** May follow a word for a state, as in "paused for now". Before any other word it is an adjective: "stuck jobs". */
const CAUSES = set(`
  on by behind until till for due because pending awaiting waiting see now again since as at while upstream externally`);
/** What an issue is called, as in "PR #12" and "this ticket". */
const ISSUE_NOUNS = set(`
  issue issues pr prs pull request requests epic epics task tasks ticket tickets bug bugs story stories feature
  prd spec one work change item items slice piece`, entriesOf("numbered"), entriesOf("planned"));
/** May stand between a phrase and its first reference. */
const LEAD_INS = set(`
  the both all of only just also still now directly following these below upstream open github parent tracking sub
  umbrella completion merge merging landing resolution`, entriesOf("fillers"));
/** May stand between a subject and its phrase without changing either. */
const AUXILIARIES = set(`
  is are am be been being has have do does will must should can shall a an the as to also still currently now only
  just already directly strictly hard really actually technically effectively partly partially mostly fully further
  itself themselves in turn therefore thus then always even yet longer more any anymore again remains remain stays
  it's that's we're i'm please probably likely possibly closely somewhat loosely temporarily transitively indirectly
  direct strict real main one get gets got seem seems appear appears need needs going closed marked both all each
  either necessarily considered of than here`);
const NEGATIONS = set(`
  not no never nor neither nothing none non without instead rather cannot isn't isnt aren't doesn't doesnt don't dont
  won't wont shouldn't wouldn't can't mustn't needn't hasn't haven't wasn't weren't didn't avoid avoids stop`);
/** Before "the dependency on", these say that there is none any more. */
const REMOVALS = set(`
  remove removes removed removing drop drops dropped dropping break breaks broke breaking eliminate eliminates
  eliminated avoided avoiding lifts lifted`);
/** After one of these, "block" and "blocks" are things. */
const BLOCK_KINDS = set(`
  code building content text memory data disk basic cache heap genesis bad free two three the a of
  in for from between`);
/** Before "PR" or "issue", these mean one that is not this one. */
const OTHERS = set(`
  that those other another their whose next later subsequent future separate previous earlier followup sibling`);
const PAST = set("was were had did previously formerly originally initially once used former previous old after");
/** These make a blocker less than certain. Such a sentence gives no link. */
const HEDGES = set(`
  may might could would maybe perhaps possibly potentially potential possible optionally optional soft softly weakly
  weak loosely ideally preferably reverse downstream`);
/** Before a subject, these mean that the sentence asserts nothing. */
const SUPPOSITIONS = set("if whether unless when whenever is isn't does doesn't are was should would e.g. example");
const OPINIONS = set("think believe mean say sure that");
/** A reference that one of these follows is the subject of a new clause. */
const FINITE_VERBS = set(`
  is isn't has was will won't can can't could may might does doesn't did should must would had covers tracks handles
  adds added shows explains describes contains introduced landed touches follows comes remains stays already`);
/** These start a new clause, so a list of references does not go on past them. */
const CLAUSE_OPENERS = set(`
  because since which that who but so while whereas although though as if when where unless until before after once see
  cf not unlike like than then between instead without except it we i this they e.g. from in with by per via`);
/** May stand before a noun label, as in "Hard dependencies", or head a group under one. */
const QUALIFIERS = set(`
  hard direct strict internal external upstream known open current remaining outstanding main only other technical
  required issue issues task pr prs implementation release linked github cross repo project backend frontend phase
  following these must the its our key active planned`, entriesOf("fillers"));
/** A group with one of these in its name is set apart from the section that holds it. */
const ASIDES = set(`
  note notes context background reference references out later future optional soft nice downstream parallel not non no
  previous previously former dropped removed superseded history example examples acceptance criteria enables unlocks
  depend depends blocked wait waiting dependent dependents after`);
/** May share a heading with a phrase, as in "Dependencies and risks". */
const COMPANIONS = set("risks assumptions constraints order ordering sequencing");
/** Without spaces, since some are several words. */
const NONE = set("none nothing n/a na nil null nope nobody", entriesOf("none").map((entry) => entry.replaceAll(" ", "")));
/** After `#333`, these make it a colour or a rank. */
const NOT_ISSUE_NOUNS = set(`
  text background backgrounds bg foreground border borders color colors colour colours fill stroke grey gray hex
  contrast shade tint priority`);
/** A bare number after one of these is a reference: "issue 77". */
const NUMBERED_ISSUES = set("issue issues pr prs", entriesOf("numbered"));
/** After one of these it is a plan's id: "Task 003". */
const PLAN_ITEMS = set("task tasks subtask story stories epic epics ticket tickets slice slices", entriesOf("planned"));
/** A plan numbers these too, but seldom makes issues of them. */
const PLAN_STAGES = set("phase phases wave waves step steps stage stages milestone sprint fase");
/** After one of these, a small `#4` counts such things and is no reference. */
const NUMBERED_THINGS = set(`
  step steps goal goals option options rule rules point points question requirement requirements criterion principle
  objective finding risk scenario example attempt round phase stage wave milestone sprint figure table row column line
  section chapter note comment decision constraint assumption scorecard lock thread worker port slot`);
const UNITS$1 = set("times days day hours hour weeks week months minutes min seconds s ms px kb mb gb years");
const PREPOSITIONS = set("in from of for to by on with at as after before until via per into about against under");
/** These say where something was talked about: "as described in #73". */
const REPORTS = set(`
  described discussed mentioned noted suggested reported raised proposed requested explained outlined decided agreed
  found seen discussion comment comments feedback suggestion idea ideas analysis report findings details`);
/** A subject that stands for the task: "the implementation depends on…". */
const WORK_NOUNS = set(`
  work implementation fix merge merging progress rollout development migration refactor refactoring cleanup spike
  groundwork preparation prep`);
/** A label of these words leaves what follows it about the task: "Note: blocked on…". */
const NOTICES = set(`
  note status state update edit warning important fyi nb caution attention heads up current currently now blocked on hold
  reason parallel dependencies dependency order ordering sequencing timing wip draft yes ok sorry actually also so unfortunately`);
/** Things that a task waits for and a program does not, so they show that the task is meant. */
const AWAITED = set(`
  review reviews approval approvals decision decisions sign signoff feedback legal design designs mockups upstream vendor
  provider team teams finance security product stakeholder stakeholders customer client's maintainer maintainers
  release credentials contract budget clarification confirmation spec audit consensus answer reply licence license
  procurement compliance marketing ops infra partner rfc access key keys sdk assets copy translations hardware
  signature greenlight planning reporter author`);
/** Things that block a program or that a program blocks, so they show that the task is not meant. */
const MACHINERY = set(`
  cors csp firewall proxy browser browsers antivirus adblock adblocker ublock uac gatekeeper defender sandbox waf safari chrome firefox
  cloudflare selinux captcha mutex lock thread loop socket spinner server response page connection timeout default
  user users input process ui rendering policy policies rule rules header headers settings build check call popup screen`);
/** Words for beginning or doing a task. */
const STARTS = set(`
  start starts started starting begin begins begun beginning do done doing merge merged merging land lands landed landing
  pick picked picking tackle tackled implement implemented implementing proceed continue resume schedule scheduled ship
  shipped shipping address addressed handle handled work worked working review reviewed rebase rebased revisit finish
  finished complete completed come comes go goes happen actionable possible ready unblocked undraft attempt attempted attempting
  sequenced build built resumes resume sense run runs`);
/** Words for a task being finished. */
const COMPLETIONS = set(`
  land lands landed landing merge merges merged done closed closes finished finishes complete completes completed resolved
  fixed ship ships shipped released in over ready available approved implemented settled decided exist exists deployed
  out place addressed sorted answered accepted active live stable`);
const OBLIGATIONS = set("must should need needs needed has have required requires necessary ought");
const PAUSES = set(`
  wait waits waiting hold holding blocked paused pause parked park postponed postpone deferred defer delayed delay draft
  shelved stalled stuck impossible pointless`);
/** With one of these, a sentence of order is about other work than the task's, or asserts nothing. */
const SIDE_ISSUES = set(`
  later future followup follow separate separately eventually meanwhile meantime temporary temporarily scope regardless
  either whether if unless example e.g. independent`);
/** Under a heading with one of these, a checklist of issues is not a list of children. */
const OTHER_CHECKLISTS = set(`
  acceptance criteria definition verify verification verified test tested testing qa reproduce related reference references
  similar duplicates see notes context background out future later history changelog fixes fixed closes resolves affected
  known read reading searched checked not no non previous previously optional first before after until wait waiting
  blocked blocks blocking depends dependencies dependents requires needs prerequisites unblocks enables superseded
  supersedes`);
/** Words that start a remark, but are also common in names: "context provider". */
const TOPICS = set(`
  context background reference related similar next later future conflict conflicts comment comments feedback suggestion
  report analysis details discussion feeds parallel follow optional`);
/** What a bug report is about. */
const SYMPTOMS = set(`
  crash error errors failure problem behaviour behavior symptom result value number effect delay slowdown time limit
  message`);
const PRESENT = set("is are be been being has have get gets it's we've");
const MODALS = set("can will should must shall need needs let's we'll i'll please");
/** In a list of dependencies, an item that starts with one of these verbs still names one. */
const NEEDING = set(`
  uses reuses needs requires consumes extends imports reads calls follows wraps assumes expects based provided implemented
  created added defined delivered introduced covered`);
// src/core/text/words/word.ts
/** The text at `index`, or nothing past either end of the line. */
function textAt(words, index) {
	return words[index]?.text ?? "";
}
// src/core/text/words/numbering.ts
const NUMBER = /^\d+(?:\.\d+)*[a-z]?$/;
const ISSUE_NUMBER = /^[1-9]\d{0,8}$/;
/** How far a title may run between a plan's id and its reference. */
const LONGEST_TITLE$1 = 12;
function readNumbers(words, text, place) {
	let series = null;
	let last = -1;
	let hasPlanId = false;
	words.forEach((word, at) => {
		const listed = series !== null && continuesList(words, last, at);
		if (word.kind === "reference") {
			const isOther = word.form === "short" && (numbersThing(words, at) || listed && series.kind === "other");
			series = isOther ? { kind: "other" } : {
				kind: "reference",
				repo: word.text.slice(0, word.text.indexOf("#"))
			};
			if (isOther) Object.assign(word, {
				kind: "word",
				text: "#",
				form: null
			});
		} else if (word.planId) {
			word.planId.firm &&= !describesNext(words, at);
			series = {
				kind: "plan",
				prefix: word.planId.text.replace(/[\d.]+[a-z]?$/i, ""),
				firm: word.planId.firm
			};
		} else if (word.kind === "word" && NUMBER.test(word.text) && !isMeasure(words, at, text)) {
			const next = seriesOf(words, at, place) ?? (listed && endsEntry(words, at, series) ? series : padded(words, at));
			if (!next || !number(word, next)) return;
			series = next;
		} else {
			if (at === last + 1 && word.text === "(" && word.close >= 0 && !/\d/.test(words[at + 1].text)) last = word.close;
			return;
		}
		hasPlanId ||= word.planId !== null;
		last = Math.max(last, at);
	});
	if (hasPlanId) words.forEach((word, at) => word.planId &&= decorates(words, at) ? null : word.planId);
}
function number(word, series) {
	if (series.kind === "plan") word.planId = {
		text: series.prefix + word.text,
		firm: series.firm
	};
	else if (series.kind === "other" || !ISSUE_NUMBER.test(word.text)) return false;
	else Object.assign(word, {
		kind: "reference",
		text: `${series.repo}#${word.text}`,
		form: "bare"
	});
	return true;
}
/** The series that the noun before a number starts. */
function seriesOf(words, at, place) {
	const nounAt = /^(?:no|nr|number)$/.test(textAt(words, at - 1)) ? at - 2 : at - 1;
	const [noun, before] = [textAt(words, nounAt), textAt(words, nounAt - 1)];
	if (/^(?:this|that|each|per|an?)$/.test(before)) return null;
	const isIssue = NUMBERED_ISSUES.has(noun) || before === "pull" && noun.startsWith("request");
	if (isIssue && ISSUE_NUMBER.test(words[at].text)) return {
		kind: "reference",
		repo: place.repo
	};
	if (!isIssue && !PLAN_ITEMS.has(noun) && !PLAN_STAGES.has(noun)) return null;
	const singular = noun.replace(/ies$/, "y").replace(/s$/, "");
	return {
		kind: "plan",
		prefix: `${singular[0].toUpperCase()}${singular.slice(1)} `,
		firm: !PLAN_STAGES.has(noun)
	};
}
/** A plan's numbers are padded, and may stand alone: "depends on 001", "Security audit (008)". */
function padded(words, at) {
	const before = words[at - 1];
	return (!before || /^(?:[:([]|on|by|after|requires|needs)$/.test(before.text)) && /^0(?!00)\d\d$/.test(words[at].text) ? {
		kind: "plan",
		prefix: "",
		firm: true
	} : null;
}
/** "Goal #2", "step #4". */
function numbersThing(words, at) {
	if (!NUMBERED_THINGS.has(textAt(words, at - 1)) || words[at].text.split("#")[1].length > 2) return false;
	const before = words[at - 2];
	if (before?.kind !== "word" || words[at + 1]?.kind === "word") return true;
	return PREPOSITIONS.has(before.text) || /^(?:and|needs|requires|blocks)$/.test(before.text);
}
/** Whether only "and", a comma or the mark of a range stands between two numbers. */
function continuesList(words, last, at) {
	if (at - last < 2 || at - last > 3) return false;
	const gap = words.slice(last + 1, at);
	if (gap.every(({ text }) => JOINERS.has(text))) return true;
	return gap.length === 1 && RANGE_WORDS.has(gap[0].text) && !(DASHES.has(gap[0].text) && gap[0].after);
}
/** "DHT-22 sensor", "T2 instances": a product's name. */
function describesNext(words, at) {
	const next = words[at + 1];
	if (next?.kind !== "word" || next.capital || /\D0|^t\d\d|^[a-z]\d+\.\d/.test(words[at].text)) return false;
	return ![
		AUXILIARIES,
		CLAUSE_OPENERS,
		COMPLETIONS,
		ISSUE_NOUNS,
		JOINERS,
		LEAD_INS,
		PREPOSITIONS,
		RANGE_WORDS
	].some((set) => set.has(next.text)) && next.text !== "first";
}
/** "2 days", "50%", "2031-03-14", "10:30". */
function isMeasure(words, at, text) {
	const { end } = words[at];
	return UNITS$1.has(textAt(words, at + 1)) || /^(?:%|[:,]\d{3}\b(?!,)|:\d|-[a-z]|[-/]\d+[-/]\d)/i.test(text.slice(end, end + 8));
}
/** The 2 in "#1, 2 and 3", but not in "#1, 2 tests fail". */
function endsEntry(words, at, series) {
	const next = words[at + 1];
	if (next?.kind !== "word" || JOINERS.has(next.text) || RANGE_WORDS.has(next.text) || series.kind === "plan") return true;
	return /^(?:is|are|being|first|too|must|need|should|have|all|both|land|merge)$/.test(next.text);
}
/** "T002 (#14)", "#14 (T002)": the reference says which issue the id means. */
function decorates(words, at) {
	let before = at - 1;
	if (ISSUE_NOUNS.has(textAt(words, before)) || PLAN_STAGES.has(textAt(words, before))) before--;
	if (/^[-—:([]$/.test(textAt(words, before))) before--;
	if (words[before]?.kind === "reference") return true;
	for (let index = at + 1; index <= at + LONGEST_TITLE$1; index++) {
		const word = words[index];
		if (!word || word.planId || SENTENCE_ENDS.has(word.text)) return false;
		if (index === at + 1 && JOINERS.has(word.text) && word.text !== "/") return false;
		if (word.kind !== "reference") continue;
		const mark = ISSUE_NOUNS.has(words[index - 1].text) ? index - 2 : index - 1;
		return mark === at || /^[-—:([/=]$/.test(words[mark].text);
	}
	return false;
}
// src/core/text/words/reference.ts
const HASH = /(?:([a-z\d][\w-]{0,38})(?:\/([\w.-]{1,100}))?)?#(\d+)(\w+|\.\d+|-[a-z]\d?(?![\w#/-]))?/iy;
const TICKET = /gh-(\d+)(?!\w)/iy;
const ADDRESS = /(?:https?:\/\/(?:\[::1\])?|www\.|(?:[\w.:-]{1,100}\/){2,3}(?:issues|pull)\/(?=\d))[\w\-.~:/?#@!$&+=%]*/iy;
const ISSUE_PATH = /^(?:(?:https?:)?\/\/)?(?:([\w.:[\]-]{1,260})\/|\/)??([a-z\d][\w-]{0,38})\/([\w.-]{1,100})\/(?:issues|pull)\/([1-9]\d{0,99})(?:$|[/?#])/i;
/** Whoever writes `[the schema](#12)` means the issue, though GitHub looks for an anchor. */
const RELATIVE_PATH = /^(?:(?:\.\.\/){1,2}(?:issues|pull)\/|#)([1-9]\d{0,99})(?:$|[/?#])/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;
/** Words that people run into the number, as in "PR#12". They are not owners. */
const NOT_AN_OWNER = /^(?:[a-z]|issues?|prs?|pull|bug|task|epic|ticket|gh|by|on|of|to|for|and|needs|requires|blocks|parent|(?:fix|close|resolve)(?:e?[sd])?|.*-(?:by|on))$/i;
/** The hosts whose issue addresses count. A loopback address stands in for github.com. */
function hostsOf(host) {
	const own = plainHost(host);
	return new Set(LOOPBACK.test(own) ? [own, "github.com"] : [own]);
}
function plainHost(host) {
	return host.toLowerCase().replace(/^www\.|:(?:443|80)$/g, "");
}
/** The issue or pull request that an address leads to. */
function idOfAddress(address, place) {
	const relative = RELATIVE_PATH.exec(address);
	if (relative) return `${place.repo}#${relative[1]}`;
	const match = ISSUE_PATH.exec(address);
	if (!match) return null;
	const [, host, owner, name, number] = match;
	return (host ? place.hosts.has(plainHost(host)) : !/^(?:https?:)?\/\//i.test(address)) ? `${owner}/${name}#${number}`.toLowerCase() : null;
}
/** The reference that starts exactly at `at`. Its digits stay as text, because a number may be too large to hold. */
function referenceAt(text, at, place) {
	const hash = matchAt(HASH, text, at);
	if (hash) {
		const [whole, owner, name, number, suffix] = hash;
		if (owner && !name && NOT_AN_OWNER.test(owner)) return owner.length === 1 ? {
			id: null,
			end: at + whole.length,
			form: "short"
		} : null;
		const repo = owner ? `${owner}/${name ?? place.repo.split("/")[1]}`.toLowerCase() : place.repo;
		return {
			id: suffix || number.startsWith("0") ? null : `${repo}#${number}`,
			end: at + whole.length,
			form: name ? "full" : owner ? "owner-only" : "short"
		};
	}
	const ticket = matchAt(TICKET, text, at);
	if (ticket) return {
		id: ticket[1].startsWith("0") ? null : `${place.repo}#${ticket[1]}`,
		end: at + ticket[0].length,
		form: "short"
	};
	const address = matchAt(ADDRESS, text, at);
	if (!address) return null;
	let end = at + address[0].length;
	while (".:!?~_".includes(text[end - 1])) end--;
	return {
		id: idOfAddress(text.slice(at, end), place),
		end,
		form: "full"
	};
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
// src/core/text/words/words.ts
const WORD = new RegExp(String.raw`e\.g\.|n/a\b|\d+(?:\.\d+)+|${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}])(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])*(?:'[a-z]{1,2}\b)?`, "iuy");
const ASCII_WORD = /[A-Za-z]+(?=[ ,;)]|[.:](?: |$)|$)/y;
const SHORTCODE = /:[a-z\d_+-]{1,40}:/y;
const LONG_MARK = /\.{2,}|-{1,2}>|=>|-{2,}/y;
const MARKS = /* @__PURE__ */ new Set(`,.;:!?()[]"'&+/|·•-–—~…=→。`);
const PLAIN_MARKS = {
	"。": ".",
	"•": "·",
	"–": "-",
	"…": "..",
	"->": "→",
	"-->": "→",
	"=>": "→"
};
function wordsOf(line, place) {
	const text = fold(line.text);
	const words = [];
	let at = 0;
	for (const span of line.spans) {
		scan(text.slice(at, span.start), at, place, words);
		const id = span.kind === "link" ? idOfAddress(span.href, place) : null;
		const word = newWord(span.kind !== "link" ? span.kind : id ? "reference" : "foreign", id ?? "", span.start, span.end, "space");
		if (id) word.form = "full";
		if (span.kind === "link") word.href = span.href;
		if (span.kind === "code") word.planId = idInCode(text.slice(span.start, span.end));
		words.push(word);
		at = span.end;
	}
	scan(text.slice(at), at, place, words);
	pair(words);
	if (/\d/.test(text)) readNumbers(words, text, place);
	return words;
}
function newWord(kind, text, start, end, after) {
	return {
		kind,
		text,
		start,
		end,
		after,
		capital: false,
		form: null,
		close: -1,
		planId: null
	};
}
/** GitHub makes no link of `#12` in code, so it is a name like any other id. */
function idInCode(code) {
	if (/^#[1-9]\d*$/.test(code) && !/^#(?:(\d)\1\1|\d{6})$/.test(code)) return {
		text: code,
		firm: true
	};
	const id = planIdAt(code, 0);
	return id?.text === code ? id : null;
}
function scan(text, offset, place, words) {
	let at = 0;
	let after = null;
	const take = (kind, value, end) => {
		const word = newWord(kind, value, offset + at, offset + end, after);
		word.capital = kind === "word" && text[at] !== value[0];
		words.push(word);
		at = end;
		after = null;
		return word;
	};
	const endOf = (pattern) => {
		pattern.lastIndex = at;
		return pattern.test(text) ? pattern.lastIndex : 0;
	};
	while (at < text.length) {
		const character = text[at];
		if (character === " ") {
			after ??= "space";
			at++;
			continue;
		}
		let end = endOf(ASCII_WORD);
		const inPath = text[at - 1] === "/" && character !== "#" && words.at(-2)?.kind === "word";
		const reference = end || inPath ? null : referenceAt(text, at, place);
		const touchesWord = after === null && words.at(-1)?.kind === "word";
		const planId = end || reference || inPath || after === "hyphen" ? null : planIdAt(text, at);
		if (planId) take("word", planId.text.toLowerCase(), at + planId.text.length).planId = planId;
		else if (reference) take(reference.id ? "reference" : "foreign", reference.id ?? "", reference.end).form = reference.form;
		else if (end ||= endOf(WORD)) take("word", text.slice(at, end).toLowerCase(), end);
		else if (touchesWord && !(words.at(-1).planId && planIdAt(text, at + 1)) && "-_.".includes(character) && /[a-zà-ÿа-я]/i.test(text[at + 1] ?? "")) {
			after = "hyphen";
			at++;
		} else if (!touchesWord && (end = endOf(SHORTCODE))) {
			after = "symbol";
			at = end;
		} else if (MARKS.has(character)) {
			end = endOf(LONG_MARK) || at + 1;
			const mark = text.slice(at, end);
			take("mark", PLAIN_MARKS[mark] ?? (mark.length === 1 ? mark : character === "." ? ".." : "—"), end);
		} else {
			if (/\s/.test(character)) after ??= "space";
			else if (character > "~") after = "symbol";
			at++;
		}
	}
}
/** Pairs brackets and quotation marks once, so that the grammar can step over a title at no cost. */
function pair(words) {
	const open = {
		")": [],
		"]": [],
		"\"": [],
		"'": []
	};
	words.forEach((word, index) => {
		if (word.kind !== "mark") return;
		if (word.text === "(") open[")"].push(index);
		else if (word.text === "[") open["]"].push(index);
		else if (word.text === "\"" || word.text === "'") {
			const before = words[index - 1];
			const waiting = open[word.text];
			if (waiting.length > 0 && word.after !== "space") words[waiting.pop()].close = index;
			else if (!before || word.after || before.kind === "mark") waiting[0] = index;
		} else {
			const opener = open[word.text]?.pop();
			if (opener !== void 0) words[opener].close = index;
		}
	});
}
function toPassage(context, line, ordinal = 1e400, isDigression = false) {
	const { phrases, place, findings, part, pullRequest } = context;
	return {
		phrases,
		place,
		findings,
		part,
		pullRequest,
		line,
		words: wordsOf(line, place),
		ordinal,
		isDigression
	};
}
function sentenceEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	let end = from;
	while (end < limit && !SENTENCE_ENDS.has(textAt(words, end))) end++;
	return end;
}
function sentenceStart(words, from) {
	let start = from;
	while (start > 0 && start > from - 40 && !SENTENCE_ENDS.has(textAt(words, start - 1))) start--;
	return start;
}
/** The words from `from` up to `to`, as they were written. */
function written({ line, words }, from, to) {
	const last = words[Math.min(to, words.length) - 1];
	return from < to && words[from] ? line.text.slice(words[from].start, last.end) : "";
}
/** The sentence that holds the word at `at`. Of a long one, the start is left out, so that the word is shown. */
function sentenceAround(passage, at) {
	const { words } = passage;
	const start = sentenceStart(words, at);
	return written(passage, words[at].start - words[start].start > 60 ? at : start, sentenceEnd(words, at));
}
// src/core/text/words/phrases.ts
const PATTERN_WORD = new RegExp(`${UNSPACED}|[,'/—]|(?<![^ ])-(?![^ ])|(?:(?!${UNSPACED})[^ '-])+(?:'t\\b)?`, "gu");
/** The most words between the two parts of a phrase. */
const LONGEST_OBJECT = 24;
const COMMON = /^(?:this|work|start|from|putting|because|behind|against|issue|pre|implementar|commencer)$/;
let builtIn;
/** Every sync and every supposed edit asks for the phrases again, nearly always with the same settings. */
let last;
function rulesIn(table) {
	return Object.entries(table).flatMap(([topic, rules]) => rules.map((rule) => ({
		topic,
		...rule
	})));
}
function compileBuiltIn() {
	const rules = LANGUAGES.flatMap((language) => rulesIn(language.phrases).map((rule) => ({
		...rule,
		language
	})));
	const plain = rules.flatMap((rule) => unaccented(rule.pattern) === rule.pattern ? [] : {
		...rule,
		pattern: unaccented(rule.pattern)
	});
	return [
		...rulesIn(ENGLISH_PHRASES),
		...rules,
		...plain
	].map((rule) => compile(rule, patternSlots));
}
function compilePhrases(extra) {
	const key = JSON.stringify(extra);
	if (last?.key !== key) last = {
		key,
		phrases: compileWith(extra)
	};
	return last.phrases;
}
function compileWith(extra) {
	builtIn ??= compileBuiltIn();
	const phrases = [...LINK_TYPES.flatMap((topic) => (extra[topic] ?? []).map((pattern) => compile({
		topic,
		use: "verb",
		pattern
	}, literalSlots))).filter((phrase) => phrase.slots.length > 0), ...builtIn];
	const byFirstWord = /* @__PURE__ */ new Map();
	for (const phrase of phrases) for (const word of firstWords(phrase.slots)) append(byFirstWord, word, phrase);
	return {
		byFirstWord,
		cue: cueOf(phrases.filter(needsNoReference))
	};
}
/** Whether the phrase means something without a reference: it can name a blocker, or set a priority, size or date. */
function needsNoReference({ topic, holds, follows, tail, schedules, use }) {
	if (isField(topic)) return topic !== "status";
	return isBlocking(topic) && (holds !== void 0 || !(follows || schedules || tail.length > 0 || use === "opener"));
}
function compile({ pattern, ...rule }, toSlots) {
	const [before = [], after = []] = pattern.split(/#N(?![a-z])/).map(toSlots);
	const follows = before.length === 0;
	return {
		...rule,
		slots: follows ? after : before,
		follows,
		tail: follows ? [] : after
	};
}
function patternSlots(pattern) {
	return [...pattern.matchAll(/\(([^)]+)\)(\?)?|\S+/g)].map(([word, choices, optional]) => [...(choices ?? word).split("|").map((choice) => choice.match(PATTERN_WORD) ?? []), ...optional ? [[]] : []]);
}
function literalSlots(text) {
	const words = wordsOf({
		text: clean(text),
		spans: []
	}, {
		repo: "",
		hosts: /* @__PURE__ */ new Set()
	}).map((word) => word.text);
	if (words.at(-1) === ":") words.pop();
	return words.length > 0 && words.every(Boolean) ? [[words]] : [];
}
function firstWords([slot = [], ...rest]) {
	return new Set(slot.flatMap((choice) => choice[0] ?? [...firstWords(rest)]));
}
/** Finds one word of each phrase. A pattern of whole phrases would be many times slower. */
function cueOf(phrases) {
	const cues = [...new Set(phrases.flatMap(cuesOf))];
	const shortest = cues.filter((cue) => !cues.some((other) => other.length < cue.length && cue.includes(other)));
	const stems = new Set(shortest.map((cue) => cue.slice(0, 6).replace(/[.+?()[\]|]/g, "\\$&")));
	return new RegExp([...stems].join("|"), "i");
}
/** Picks the slot of the phrase that has the rarest words, and gives the rarest word of each of its choices. */
function cuesOf({ slots, tail }) {
	const rarity = (word) => COMMON.test(word) ? 1 : word.length;
	const rarest = (words) => words.reduce((a, b) => rarity(b) > rarity(a) ? b : a, "");
	const least = (cues) => Math.min(...cues.map(rarity));
	return [...slots, ...tail].map((slot) => slot.map(rarest)).reduce((a, b) => least(b) > least(a) ? b : a);
}
/** The built-in phrase that is this one word. */
function phraseNamed({ byFirstWord }, word) {
	return byFirstWord.get(word).find(({ slots, weak }) => weak && slots.length === 1);
}
/** The longest phrase that starts at `start`. */
function phraseAt({ byFirstWord }, words, start) {
	let best = null;
	for (const phrase of byFirstWord.get(textAt(words, start)) ?? []) {
		const end = matchSlots(phrase.slots, words, start);
		if (phrase.use === "title" && end - start > 1 && words[end]?.kind === "reference") continue;
		if (end < 0 || !fits(phrase, words, start, end)) continue;
		if (end > (best?.end ?? start)) best = {
			phrase,
			start,
			end
		};
	}
	return best;
}
/** Whether the words around a match allow it, where another phrase may have the same words. */
function fits(phrase, words, start, end) {
	if (phrase.tail.length > 0) return tailStart(words, phrase, end) >= 0;
	if (phrase.use === "state") return words[end]?.kind !== "reference" || !phrase.language;
	if (!phrase.follows) return true;
	if (end === start + 1 && textAt(words, start) === "first") return isWholeSentence(words, start);
	if (!phrase.language) return textAt(words, end - 1) === "first" || words[end]?.kind !== "word" || textAt(words, end) === "here";
	return start > 0 && words[end]?.kind !== "reference" && !/^[:.]$/.test(textAt(words, start - 1));
}
/** Whether the word at `at` and the references before it are all that is said: "#12 first.", but not "Read #12 first." */
function isWholeSentence(words, at) {
	let before = at - 1;
	while (before > at - LONGEST_OBJECT && (words[before]?.kind === "reference" || JOINERS.has(textAt(words, before)))) before--;
	const rest = words.slice(at + 1, at + 4).map(({ text }) => text);
	return words[at - 1]?.kind === "reference" && (before < 0 || /^(?:[.!;]|but)$/.test(textAt(words, before))) && /^(?:, )?(?:$|[.!]|please|then this)/.test(rest.join(" "));
}
/** Where the closing words of a phrase such as "merge … first" start, or -1. */
function tailStart(words, { tail }, from) {
	for (let at = from + 1; at < from + LONGEST_OBJECT && words[at]; at++) {
		if (matchSlots(tail, words, at) >= 0) return at;
		const { text, close } = words[at];
		if (close >= 0) at = close;
		else if (SENTENCE_ENDS.has(text) || text === "," && words[at + 1]?.kind !== "reference") break;
		else if (FINITE_VERBS.has(text) || REMARKS.has(text)) break;
	}
	return -1;
}
/** Where the longest match of `slots` ends, or -1. */
function matchSlots(slots, words, at, from = 0) {
	const slot = slots[from];
	if (!slot) return at;
	let end = -1;
	for (const choice of slot) {
		let length = 0;
		while (length < choice.length && choice[length] === words[at + length]?.text) length++;
		if (length === choice.length) end = Math.max(end, matchSlots(slots, words, at + length, from + 1));
	}
	return end;
}
function isLinkType(topic) {
	return LINK_TYPES.includes(topic);
}
function isField(topic) {
	return topic === "priority" || topic === "size" || topic === "deferredUntil" || topic === "status";
}
function isBlocking(topic) {
	return topic === "blockedBy" || topic === "blocks";
}
// src/core/text/closing.ts
/** As a part of a pattern. */
const CLOSES = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";
const KEYWORD = new RegExp(`^${CLOSES}$`);
/** Whether the reference at `at` comes straight after one of GitHub's closing keywords. */
function isClosed(words, at) {
	const keyword = words[at - (textAt(words, at - 1) === ":" ? 2 : 1)];
	return keyword?.kind === "word" && KEYWORD.test(keyword.text);
}
/** GitHub wants a keyword for each issue and knows no grammar: "does not fix #1" closes #1. */
function readClosing({ words, findings }) {
	words.forEach((word, at) => {
		if (word.kind === "reference" && isClosed(words, at)) findings.close(word.text);
	});
}
function isMember(word) {
	return word?.kind === "reference" || word?.kind === "foreign" || word?.kind === "struck";
}
function isLeadIn(word) {
	return word?.kind === "word" && (ISSUE_NOUNS.has(word.text) || LEAD_INS.has(word.text));
}
/** Steps over "issue", "the PR" and the like. */
function skipLeadIns(words, from) {
	let at = from;
	while (at < from + 8 && (isLeadIn(words[at]) || countsIssues(words, at))) at++;
	return at;
}
/** The number in "blocked by two open issues: …". */
function countsIssues(words, at) {
	return isLeadIn(words[at + 1]) && /^(?:[1-9]|two|three|four|five|several)$/.test(textAt(words, at));
}
/** Where the references start that come straight after `from`, or -1. `bracketed` lets them be in or behind brackets. */
function runStart(words, from, bracketed) {
	let at = from;
	for (let step = 0; step < 8; step++) {
		at = skipLeadIns(words, at);
		const word = words[at];
		if (isMember(word)) return at;
		if (word?.kind !== "mark") return -1;
		if (word.close >= 0) {
			if (!bracketed && word.text !== "[" && textAt(words, word.close + 1) !== ":") return -1;
			const inside = words[skipLeadIns(words, at + 1)];
			at = inside?.kind === "reference" || word.text === "[" && inside?.text === "\"" ? at + 1 : word.close + 1;
		} else if (":=→".includes(word.text) || DASHES.has(word.text)) at++;
		else return -1;
	}
	return -1;
}
/** Where the references start that begin a line, or -1. "Issue #1" begins with one, and "Parent: #1" with a phrase. */
function leadStart({ words, phrases }, first) {
	const start = runStart(words, first, false);
	for (let at = first; at < start; at++) {
		const match = phraseAt(phrases, words, at);
		if (match && (match.end > at + 1 || !ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at + 1) === ":")) return -1;
	}
	return start;
}
/** The index of the first word after numbering such as "3." or "2.1", and after a bullet that Markdown did not take. */
function firstWord(words) {
	if (/^[-·+→]$/.test(textAt(words, 0)) && words.length > 1) return 1;
	if (!/^[\d.]+$/.test(textAt(words, 0)) || words[0].kind !== "word") return 0;
	if (words[1]?.text === "." || words[1]?.text === ")") return 2;
	return words[0].text.includes(".") || words[1]?.after === "symbol" ? 1 : 0;
}
// src/core/text/sections/checklist.ts
/** The reference that ends an item's title: "Invoice export #3", "Tile cache (#61)", but not "Fix the crash from #77". */
function trailingReference({ words, phrases }) {
	const at = words.findIndex(({ kind }) => kind === "reference");
	if (at < 1 || isClosed(words, at)) return -1;
	const next = words[at + 1];
	if (next?.kind === "word" || next && JOINERS.has(next.text)) return -1;
	let before = at - 1;
	while (before > 0 && before > at - 8 && isLeadIn(words[before])) before--;
	const text = textAt(words, textAt(words, before) === ":" ? before - 1 : before);
	if (PREPOSITIONS.has(text) || REMARKS.has(text) || REPORTS.has(text)) return -1;
	for (let start = Math.max(0, before - 3); start <= before; start++) {
		const match = phraseAt(phrases, words, start);
		if (match && match.end >= before && (match.phrase.use === "verb" || textAt(words, match.end) === ":")) return -1;
	}
	return at;
}
/** The issues that an item of a checklist begins or ends with. A pull request is no task, and a sentence no title. */
function itemIssues(passage, lead) {
	const { words, line } = passage;
	const at = lead?.start ?? trailingReference(passage);
	const word = words[at];
	if (word?.kind !== "reference" || word.form === "bare") return [];
	if ((word.href ?? line.text.slice(word.start, word.end)).includes("/pull/") || /^(?:prs?|requests?)$/.test(textAt(words, at - 1))) return [];
	if (!lead) return [word.text];
	const next = words[lead.next];
	return next && !next.capital && (FINITE_VERBS.has(next.text) || NEGATIONS.has(next.text) || next.text === "still") ? [] : lead.ids;
}
// src/core/text/prose/ruled-out.ts
/** Whether the reference at `at` stands in a run and is still no link: a colour, or one that its own note takes back. */
function isRuledOut(passage, at, phrase) {
	const { words } = passage;
	if (phrase.topic === "stackedOn") return /#(?:issuecomment|discussion|pullrequestreview)/.test(words[at].href ?? written(passage, at, at + 1));
	if (phrase.weak && phrase.use === "verb" && (words[at].form === "owner-only" || isColour(words, at))) return true;
	return isBlocking(phrase.topic) && isRetracted(passage, at + 1);
}
function isColour(words, at) {
	const word = words[at];
	if (word.form !== "short") return false;
	const digits = word.text.slice(word.text.indexOf("#") + 1);
	const grey = /^(\d)\1\1$|^(\d\d)\2\2$/.test(digits);
	const next = textAt(words, at + 1);
	if (NOT_ISSUE_NOUNS.has(next) && (grey || digits.length === 6 || digits.length === 8 || digits === "1")) return true;
	if (!grey && digits.length !== 6) return false;
	return words.slice(Math.max(0, at - 8), sentenceEnd(words, at)).some(({ text }) => text !== "priority" && NOT_ISSUE_NOUNS.has(text));
}
/** Each must end its part of the note: "(optional threshold)" and "non-blocking writes" are titles. */
const RETRACTION = new RegExp([
	String.raw`(?:^| [-—,:;(] | (?:is|are|but) )(?:(?:just|only|purely|merely|loosely) )?(?:related|optional|soft|parent|context|background|reference|informational|fyi|nice to have|independent|unrelated|parallel)(?: only| work| issue| epic| reading| info)?`,
	String.raw`(?:\bfor|(?:[-—,:;(]|only|just|listed|here) as) (?:context|reference|background|information|info|awareness|visibility|tracking)(?: purposes)?(?: only)?`,
	String.raw`\b(?:not|non|no|never|isn't|doesn't|soft)(?: (?:a|an|hard|strict|strictly|longer|really|actually|real|direct))* (?:blocking|blocker|blockers|block|dependency|dependencies|prerequisite|required|requirement|needed|necessary)(?: (?:for )?this(?: \w+)?| here| anymore)?`,
	String.raw`\bbut (?:is )?not blocked(?: by it| on it)?`,
	String.raw`\b(?:can|may) (?:\w+ ){1,3}(?:in parallel|independently|in either order|in any order)`
].map((pattern) => `${pattern}(?= [-—,;.)]| but|$)`).join("|"));
/** Whether the note at `at` takes the link before it back: "#12 (related, not blocking)", "#12 — for context only". */
function isRetracted(passage, at) {
	const { words } = passage;
	let end = at;
	const limit = Math.min(words.length, at + 24);
	while (end < limit && !isMember(words[end]) && !words[end].planId && !/^[.!?|·]$/.test(textAt(words, end))) end++;
	if (textAt(words, end) === "." && /^(?:not|non|for|only|just)$/.test(textAt(words, end + 1))) {
		const next = sentenceEnd(words, end + 1);
		if (next <= end + 8 && !words.slice(end, next).some((word) => isMember(word))) end = next;
	}
	if (isMember(words[end])) while (end > at && !/^[-—,;()]$/.test(textAt(words, end - 1))) end--;
	if (end === at) return false;
	const note = words.slice(at, end).map(({ text }) => text);
	return (words[at].kind === "mark" || /^(?:is|are|for|only|just)$/.test(note[0]) || note.some((text) => /^[-—(]$/.test(text))) && RETRACTION.test(` ${note.join(" ")}`) || has(written(passage, at, end), "retractions");
}
// src/core/text/words/run.ts
/** A longer range is expanded only after a phrase, and only so often in one body. */
const SHORT_RANGE = 25;
const DIVIDERS = /* @__PURE__ */ new Set([
	";",
	"·",
	"|"
]);
/** The run that starts at `start`. With no phrase it is a bare mention, and takes in nothing but a plain list. */
function readRun(passage, start, phrase, limit = 1e400) {
	const { words } = passage;
	const ids = /* @__PURE__ */ new Set();
	const run = {
		ids: [],
		start,
		end: start,
		next: start,
		foreign: [],
		longRange: false
	};
	for (let at = start; at >= 0 && at < limit; at = nextMember(passage, run, phrase, ids.size)) {
		const word = words[at];
		const range = rangeAt(passage, at, phrase);
		run.end = range?.end ?? at + 1;
		run.next = skipTitles(words, run.end, start);
		if (word.kind === "foreign") run.foreign.push(at);
		run.longRange ||= range?.long === true && (isBlocking(phrase?.topic) || phrase?.topic === "children");
		if (word.kind !== "reference" || phrase && isRuledOut(passage, at, phrase)) continue;
		for (const id of range?.ids ?? [word.text]) if (ids.size < 502) ids.add(id);
	}
	run.ids = [...ids];
	return run;
}
function skipTitles(words, from, runStartsAt) {
	let at = from;
	const wrapped = (words[runStartsAt - 1]?.close ?? -1) >= 0;
	for (let word = words[at], count = 0; word && count < 16; word = words[at], count++) if (word.kind === "code" || wrapped && word.close < 0 && word.kind === "mark" && ")]\"'".includes(word.text)) at++;
	else if (word.close >= 0 && !addsMember(words, at)) at = word.close + 1;
	else break;
	return at;
}
/** "(and #13)" and "[#13]" are no titles. */
function addsMember(words, bracket) {
	if (textAt(words, bracket) !== "(") return words[bracket + 1]?.kind === "reference" && words[bracket].close === bracket + 2;
	return textAt(words, bracket + 1) === "and" && words[skipLeadIns(words, bracket + 2)]?.kind === "reference";
}
/** Where the run goes on, or -1. */
function nextMember(passage, run, phrase, count) {
	const { words } = passage;
	const joint = phrase ? skipMarkedTitle(passage, run.next) ?? skipBareTitle(passage, run.next) : run.next;
	let at = joint;
	for (; at < joint + 8; at++) {
		const text = textAt(words, at);
		const separates = JOINERS.has(text) || DIVIDERS.has(text) || SEQUENCERS.has(text);
		const repeatsPhrase = at > joint && (text === "on" || text === "by") && phrase !== null;
		if (text === "as" && textAt(words, at + 1) === "well" && textAt(words, at + 2) === "as") at += 2;
		else if (words[at] && words[at].close >= 0 && addsMember(words, at)) continue;
		else if (!separates && !repeatsPhrase && !isLeadIn(words[at])) break;
	}
	if (!isMember(words[at])) return -1;
	const gap = words.slice(joint, at).map((word) => word.text);
	if (gap.flatMap((_, index) => phraseAt(passage.phrases, words, joint + index)?.phrase ?? []).some(({ use, topic }) => use === "noun" || use === "verb" && topic !== phrase?.topic)) return -1;
	if (gap.some((text) => SEQUENCERS.has(text))) return extendsChain(passage, run, phrase, at) ? at : -1;
	const divided = gap.some((text) => DIVIDERS.has(text));
	const joined = gap.some((text) => JOINERS.has(text) || "[\"'".includes(text) || text === "well");
	if (gap.length > 0 && !divided && !joined) return -1;
	if (!phrase) return divided ? -1 : at;
	return opensClause(passage, at, gap, phrase, count) ? -1 : at;
}
/** Whether the reference at `at` is one more blocker, as in "depends on #1, then #2". */
function extendsChain(passage, run, phrase, at) {
	const { words, findings } = passage;
	if (phrase?.topic !== "blockedBy" || phrase.schedules || phrase.takes) return false;
	if (run.start === leadStart(passage, firstWord(words))) return false;
	if (textAt(words, run.end - 1) === findings.self || textAt(words, at) === findings.self) return false;
	const next = words[skipTitles(words, at + 1, at)];
	return next?.kind !== "word" || JOINERS.has(next.text) || SEQUENCERS.has(next.text);
}
/** A title after a dash or a colon ends a run, unless the next entry has the same shape: "#1: API and #2: UI". */
function skipMarkedTitle({ words, phrases }, from) {
	const mark = textAt(words, from);
	if (!DASHES.has(mark) && mark !== ":") return null;
	for (let at = from + 1; at <= from + 8 + 1; at++) {
		const word = words[at];
		if (/^(?:,|;|&|and)$/.test(textAt(words, at))) {
			const entry = at + (textAt(words, at + 1) === "and" ? 2 : 1);
			if (isMember(words[entry]) && textAt(words, entry + 1) === mark) return at;
		}
		if (word?.kind !== "word" && word?.kind !== "code" || phraseAt(phrases, words, at)) break;
	}
	return null;
}
/** Steps over a few words of title or purpose, as in "#1 for the schema and #2 for the API". */
function skipBareTitle({ words, phrases }, from) {
	for (let at = from; at < from + 8; at++) {
		const word = words[at];
		if (!word) break;
		if (word.text === "," || word.text === "and") {
			const entry = skipLeadIns(words, at + (textAt(words, at + 1) === "and" ? 2 : 1));
			if (at === from || words[entry]?.kind === "reference") return at;
			if (word.text === ",") break;
		} else if (word.text === "(" && word.close >= 0 && at > from) at = word.close;
		else if (word.kind !== "word" && word.kind !== "code") break;
		else if (CLAUSE_OPENERS.has(word.text) || FINITE_VERBS.has(word.text) || JOINERS.has(word.text)) break;
		else if (phraseAt(phrases, words, at) || /^(?:fixes|closes|resolves)$/.test(word.text)) break;
	}
	return from;
}
/** Whether the reference at `at` is the subject of what follows, as in "…, and #13 has the details". */
function opensClause({ words, phrases }, at, gap, phrase, count) {
	const after = skipTitles(words, at + 1, at);
	const next = words[after];
	if (next?.kind !== "word" || JOINERS.has(next.text)) return false;
	if (gap.some((text) => DIVIDERS.has(text))) return true;
	if (phrase.takes === "clause") return false;
	const match = phraseAt(phrases, words, after);
	const isVerb = match?.phrase.use === "verb" && !next.capital && next.text.endsWith("s");
	if (match) return isVerb && gap.length > 0 && textAt(words, match.end) !== ":";
	const predicate = words.slice(after, after + 6).map(({ text }) => text);
	if (/^(?:must|should|will need|will have|has to) /.test(predicate.join(" ")) && predicate.some((text) => COMPLETIONS.has(text))) return false;
	if (FINITE_VERBS.has(next.text) && !next.capital) return true;
	return count === 1 && gap[0] === "," && gap[1] === "and" && /(?:s|ed)$|^are$/.test(next.text);
}
function rangeAt({ words, findings }, at, phrase) {
	const [first, between] = [words[at], words[at + 1]];
	if (first.kind !== "reference" || !RANGE_WORDS.has(between?.text ?? "")) return null;
	const end = ISSUE_NOUNS.has(textAt(words, at + 2)) ? at + 4 : at + 3;
	const [last, beyond] = [words[end - 1], words[end]];
	if (last?.kind !== "reference") return null;
	if (DASHES.has(between.text) && between.after && beyond?.kind === "word" && !JOINERS.has(beyond.text) && !/^(?:must|all|need|are|complete|done|merged)$/.test(beyond.text)) return null;
	const [from, to] = [splitId(first.text), splitId(last.text)];
	if (to.number <= from.number || to.repo !== from.repo && last.form !== "short") return null;
	const length = to.number - from.number + 1;
	if (!(length <= SHORT_RANGE || length <= 500 && phrase !== null && findings.takeLongRange()) || to.number > HIGHEST_NUMBER) return {
		ids: [first.text, from.repo + last.text.slice(to.repo.length)],
		end,
		long: true
	};
	return {
		ids: Array.from({ length }, (_, index) => toId(from.repo, from.number + index)),
		end,
		long: false
	};
}
// src/core/text/prose/objects.ts
/** The references that a clause takes as its direct object, if it has any. */
function runAfter(passage, { phrase, start: phraseStart, end, labelled, approach }) {
	const { words } = passage;
	const isNoun = phrase.use === "noun";
	const equated = isNoun && /^(?:is|are)$/.test(textAt(words, end));
	const tagged = !isNoun && textAt(words, end) === "]" && words[phraseStart - 1]?.close === end;
	const hasSubject = phrase.language && words[approach.head]?.kind === "word";
	const mayBeBracketed = labelled || !phrase.weak && !isNoun && phrase.topic !== "related" && !hasSubject;
	let start = runStart(words, equated || tagged ? end + 1 : end, mayBeBracketed);
	if (start < 0 && phrase.takes === "activity") start = activityEnd(words, end);
	if (start < 0) return null;
	const run = readRun(passage, start, phrase);
	const next = words[run.next];
	if (isNoun && !labelled && !equated && next?.kind === "word" && !next.capital && start === end) return null;
	return run;
}
/** Where the references are in "found while reviewing the fix for #12", or -1. */
function activityEnd(words, from) {
	for (let at = from; at < from + 7; at++) {
		const word = words[at];
		if (word?.kind === "reference") return at;
		if (word?.kind !== "word" || JOINERS.has(word.text)) break;
		if (CLAUSE_OPENERS.has(word.text) && word.text !== "in" && word.text !== "with") break;
	}
	return -1;
}
function idsOf({ runs }) {
	return runs.flatMap((run) => run.ids);
}
function isEmpty({ runs, planIds }) {
	return runs.length === 0 && planIds.length === 0;
}
/** Walks the rest of a clause for the references and ids that are also its objects. */
function readObjects(passage, search) {
	const { words } = passage;
	const { phrase, direct, wary, to = words.length } = search;
	const objects = {
		runs: direct ? [direct] : [],
		planIds: [],
		entries: [],
		next: direct?.next ?? search.from
	};
	let stretch = direct ? "title" : "entry";
	let entryStart = direct ? -1 : search.from;
	/** The connective that came last, as long as only small words have followed it. */
	let joiner = "";
	let remarkHasReference = false;
	let isRelative = false;
	const endEntry = (at) => {
		if (entryStart >= 0 && at > entryStart) objects.entries.push({
			from: entryStart,
			to: at
		});
		entryStart = -1;
	};
	let at = direct?.end ?? search.from;
	for (; at < Math.min(to, words.length, objects.next + 40); at++) {
		const word = words[at];
		const { text } = word;
		const found = !isEmpty(objects);
		if (isMember(word) || word.planId) {
			if (!isListed$1(passage, search, at, stretch, joiner !== "" && !remarkHasReference, objects.next)) {
				if (word.kind !== "reference") continue;
				[stretch, joiner, remarkHasReference, entryStart] = [
					"remark",
					"",
					true,
					-1
				];
				continue;
			}
			if (word.planId) objects.planIds.push(at);
			else objects.runs.push(readRun(passage, at, phrase));
			objects.next = word.planId ? at + 1 : objects.runs.at(-1).end;
			at = objects.next - 1;
			[stretch, joiner, entryStart] = [
				"title",
				"",
				-1
			];
		} else if (SENTENCE_ENDS.has(text) && !(text === ";" && found)) {
			if (!(found ? /^(?:also|and|plus)$/.test(textAt(words, at + 1)) : at === search.from) || !found && textAt(words, at + 1) !== "see") break;
			if (found) stretch = "remark";
		} else if (word.close >= 0) {
			if (!entersBracket(words, at, stretch, wary)) at = word.close;
		} else if (takesOver(passage, at, phrase)) {
			objects.stop = at;
			break;
		} else if (SEQUENCERS.has(text) && (found || text !== "→")) {
			if (phrase.schedules || !found || !continuesChain(passage, at)) break;
			joiner = text;
		} else if (JOINERS.has(text) || ADDITIONS.has(text) || text === ";" || RANGE_WORDS.has(text) && joinsRange(words, at)) {
			if (stretch === "remark" && ADDITIONS.has(text) && textAt(words, at - 1) !== ".") continue;
			if (!/^(?:and|&|\+|plus)$/.test(joiner)) joiner = text;
			if (stretch === "entry" && !found) {
				if (text === "," || text === "and") endEntry(at);
				if (entryStart < 0) entryStart = at + 1;
			} else if (stretch !== "remark" && text !== "/") {
				endEntry(at);
				stretch = "joint";
			}
		} else if (stretch === "joint" && /^(?:on|by|as|to|with|of)$/.test(text)) continue;
		else if (!(joiner && leadsToName(word) && namesNext(words, at))) {
			isRelative ||= !found && /^(?:which|that)$/.test(text);
			if (startsRemark(words, at, search, found, isRelative)) {
				if (stretch === "joint" || FINITE_VERBS.has(text)) entryStart = -1;
				endEntry(at);
				stretch = "remark";
			} else if (stretch === "joint") {
				stretch = stretchAfterJoint(word, joiner);
				if (stretch !== "remark") entryStart = at;
			} else if (stretch === "title" && startsTitle(words, at)) stretch = "remark";
			joiner = "";
		}
	}
	endEntry(at);
	return objects;
}
/** "T001 → T002", but not the part of a chain that comes after this issue. */
function continuesChain({ words, findings }, at) {
	const next = skipLeadIns(words, at + 1);
	if (textAt(words, at - 1) === findings.self || textAt(words, next) === findings.self) return false;
	return Boolean(words[next]?.planId) || words[next]?.kind === "reference" && words[next + 1]?.kind !== "word";
}
/** A word that may stand before a reference or a plan's id: "the", "issue", "phase". */
function leadsToName(word) {
	return isLeadIn(word) || PLAN_STAGES.has(word.text);
}
function namesNext(words, at) {
	const next = words[skipLeadIns(words, at + 1)];
	return isMember(next) || Boolean(next?.planId);
}
/** Whether the reference or id at `at` is one more object. `since` is where the words that lead up to it start. */
function isListed$1(passage, search, at, stretch, joined, since) {
	const { words, phrases } = passage;
	const word = words[at];
	const next = textAt(words, at + 1);
	const follower = phraseAt(phrases, words, at + 1)?.phrase;
	if (isClosed(words, at) && startsClause(words, at - (textAt(words, at - 1) === ":" ? 2 : 1), search.from)) return false;
	if (follower?.use === "verb" && !follower.follows && words[at + 1].after !== "hyphen" && next.endsWith("s")) return false;
	const buildsOnThis = ({ text }, index) => text === "this" && /^(?:on|upon|uses?|after)$/.test(textAt(words, at + index + 1));
	if (next === ")" && words.slice(at + 2, at + 7).some(buildsOnThis)) return false;
	if (has(written(passage, since, at), "remarks")) return false;
	if (stretch === "joint" || stretch === "title" || stretch === "remark") {
		if (!joined) return false;
		if (search.phrase.takes === "clause" || /^(?:must|should)$/.test(next)) return true;
		return !FINITE_VERBS.has(next) && !(next === "are" && word.kind === "reference");
	}
	let before = at - 1;
	while (before >= search.from && before > at - 8 && leadsToName(words[before])) before--;
	if (before < search.from || /^[-—:(["→]$/.test(textAt(words, before))) return true;
	if (word.kind === "foreign") return false;
	if (stretch === "caption") return !PREPOSITIONS.has(textAt(words, before)) && words[at + 1]?.kind !== "word";
	if (/^(?:in|from|see)$/.test(textAt(words, before)) || joined || search.phrase.language) return true;
	if (isSource(words, at)) return true;
	return !search.wary && (!word.planId || word.planId.firm);
}
/** Whether the reference at `at` supplies what is needed: "the hook added by #12", "the hook that #12 adds". */
function isSource(words, at) {
	if (words[at]?.kind !== "reference") return false;
	const before = textAt(words, at - 1);
	if (before === "by") return NEEDING.has(textAt(words, at - 2));
	return /^(?:includes|contains)$/.test(before) || /^(?:adds|introduces|provides|brings|creates)$/.test(textAt(words, at + 1));
}
function startsClause(words, at, from) {
	const before = textAt(words, at - 1);
	return at <= from || words[at - 1].kind !== "word" || JOINERS.has(before) || before === "also";
}
function entersBracket(words, at, stretch, wary) {
	if (textAt(words, at) !== "(" && textAt(words, at) !== "[") return false;
	if (stretch !== "entry" && stretch !== "caption") return /^(?:and|or|plus)$/.test(textAt(words, at + 1));
	const inside = words.slice(at + 1, Math.min(words[at].close, at + 16));
	const first = inside.findIndex((word) => word.kind === "reference" || word.planId);
	if (first < 0) return false;
	const leadUp = inside.slice(0, first).filter((word) => !leadsToName(word));
	if (leadUp.every(({ text }) => /^(?:tracked|in|from|:)$/.test(text))) return true;
	return !wary && stretch === "entry" && !leadUp.some(({ text }) => text !== "see" && REMARKS.has(text));
}
/** Whether another phrase takes over at `at`, with references of its own or as a blocker that is read by itself. */
function takesOver({ words, phrases }, at, phrase) {
	const match = phraseAt(phrases, words, at);
	if (!match || match.phrase.follows || match.phrase.tail.length > 0 || words[at].after === "hyphen") return false;
	const { use, topic, weak } = match.phrase;
	const startsEntry = words[at - 1]?.kind !== "word" || /^(?:and|but|also|is|we|it|this)$/.test(textAt(words, at - 1));
	if (use === "verb" && (topic === "blockedBy" || topic === "blocks") && (!weak || startsEntry)) return true;
	if (topic === "related" && startsEntry) return match.end > at + 1 || !isPartOfName(words, at, at);
	if (use !== "verb" && (textAt(words, match.end) !== ":" || !startsEntry)) return false;
	return (topic !== phrase.topic || use !== "verb") && (use !== "verb" || runStart(words, match.end, false) >= 0);
}
function joinsRange(words, at) {
	if (words[at - 1]?.kind === "reference") return words[at + 1]?.kind === "reference" && !words[at].after;
	return Boolean(words[at - 1]?.planId) && Boolean(words[skipLeadIns(words, at + 1)]?.planId);
}
/** Whether the word at `at` turns from what is waited for to something that is only said about it. */
function startsRemark(words, at, { phrase, wary, from, titled }, found, isRelative) {
	const { text, kind } = words[at];
	if (kind !== "word" || phrase.language) return false;
	if (phrase.use === "state" && at === from) return false;
	const before = textAt(words, at - 1);
	if (text === "see") {
		const reference = skipLeadIns(words, at + 1);
		const isPackage = words.slice(from, at).some((word) => word.kind === "code" || /^v?\d/.test(word.text));
		return found || wary || isPackage && !phrase.holds || words[reference + 1]?.kind === "word";
	}
	if (/^(?:which|that)$/.test(text)) return found || wary && !isSource(words, at + 1) && !isSource(words, at + 2);
	if (TOPICS.has(text) && isPartOfName(words, at, from)) return false;
	const isSetOff = at === from || /^(?:,|as|-|—)$/.test(before) || before === "(" && !phrase.holds;
	if (REPORTS.has(text)) return found || isSetOff || phrase.topic === "stackedOn";
	if (titled && phrase.holds && text === "not" && at > from && words[at - 1].kind === "word") return false;
	if (REMARKS.has(text) || HEDGES.has(text)) return !(phrase.takes === "clause" && /^(?:not|no)$/.test(text) && at === from);
	if (wary && /^(?:for|to|about|with|after|when|as)$/.test(text)) return !/^(?:be|land|merge|exist|ship)$/.test(textAt(words, at + 1));
	if (titled && !found && at > from + 1) return false;
	if (/^(?:what|how|whatever)$/.test(before)) return false;
	if (phrase.takes === "clause") return found && FINITE_VERBS.has(text);
	if (/^(?:merged|landed|shipped|bumped|pinned|removed|dropped)$/.test(text)) return textAt(words, at + 1) === "in" && !/^(?:be|being|gets?)$/.test(before);
	return FINITE_VERBS.has(text) && !isRelative && !/ed$|^(?:must|should)$/.test(text) || /^(?:i|we|before|while|if|unless)$/.test(text);
}
/** "Context provider" and "the bug report (#12)" name things, but "context: #12" and "related to #12" are remarks. */
function isPartOfName(words, at, from) {
	const next = words[at + 1];
	if (next?.text === "(") return at > from && words[at - 1].kind === "word" && !PREPOSITIONS.has(textAt(words, at - 1));
	if (next?.kind !== "word") return false;
	return !PREPOSITIONS.has(next.text) && !isLeadIn(next) && !/^(?:an?|up|only|see|is)$/.test(next.text);
}
/** After "#1 and", a verb starts a new clause, and "the" one more entry. */
function stretchAfterJoint({ text, capital, kind }, joiner) {
	if (text === "the" && joiner !== "," && joiner !== ";") return "entry";
	if (kind !== "word" || capital || /^(?:the|an?|its|our)$/.test(text)) return "caption";
	return AUXILIARIES.has(text) || CLAUSE_OPENERS.has(text) || /[^s]s$|ed$|ing$/.test(text) ? "remark" : "caption";
}
/** A dash, a colon or a capital letter. */
function startsTitle(words, at) {
	const { text, capital } = words[at];
	return DASHES.has(text) || text === ":" || capital && (isMember(words[at - 1]) || Boolean(words[at - 1].planId));
}
// src/core/text/date.ts
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const NEAR_DAYS = [
	"yesterday",
	"today",
	"tomorrow"
];
const WEEKDAY = String.raw`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?`;
const WEEKDAY_FIRST = new RegExp(String.raw`^${WEEKDAY}\.?,? `);
const DAY_WORD = new RegExp(String.raw`^(?:(${NEAR_DAYS.join("|")})|(?:(last|next) )?(${WEEKDAY}))(?![a-z])`);
const YEAR_FIRST = /^(\d{4})(?:[-/.]|年 ?)(\d\d?)(?:[-/.]|月 ?)(\d\d?)(?!\d)日?/;
const MONTH_FIRST = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?(?:, ?| )(\d{4})(?!\d)/;
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th|\.)?[ -](?:of )?([a-z]{3,9})\.?,?[ -](\d{4})(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)/;
/** A bare number could as well be a task or a count of hours. */
const CLOCK = /^(?:t|,? )?(?:at )?(\d\d?)(?=:| ?[ap]m\b)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?)?(?: ?([ap])m\b)?/;
const ZONE = /^ ?(z|utc|gmt)?(?:([+-])(\d\d?)(?::?(\d\d))?)?(?![a-z\d])/;
/** What may follow a date in a body: nothing, or a remark that is set off from it. */
const REMARK = /^(?:$|[.,;!](?! ?(?:at )?\d)| ?[(|·)]| - (?!\d)| (?:when|because|after|once|so|to allow|for)\b)/;
const AMOUNT = /(\d+(?:\.\d+)?) ?([a-z]+),? ?(?:and )?/g;
const UNITS = [
	[/^(?:s|secs?|seconds?)$/, SECOND],
	[/^(?:m|mins?|minutes?)$/, MINUTE],
	[/^(?:h|hrs?|hours?)$/, HOUR],
	[/^(?:d|days?)$/, DAY],
	[/^(?:w|weeks?)$/, 7 * DAY]
];
/** The moment that `text` names. Where it names no zone, that is the typist's, or with no typist UTC. */
function readDate(text, typist) {
	const plain = tidied(text);
	const time = (typist && readSpan(plain, typist)) ?? readCalendar(plain, typist);
	if (typeof time === "string") return time;
	return Number.isNaN(new Date(time).getTime()) ? "unreadable" : Math.round(time);
}
function tidied(text) {
	return text.normalize("NFKC").toLowerCase().replace(/[\u2010-\u2015\u2212]/g, "-").replace(/\s+/g, " ").trim().replace(/(?<![a-z])([ap])\.m\.?/, "$1m").replace(/\bnoon\b/, "12:00").replace(/\bmidnight\b/, "0:00");
}
function readSpan(text, { now, looks }) {
	if (text === "now") return now;
	const span = text.replace(/^in | ?ago$/, "").replace(/^an? /, "1 ");
	if (span === "" || span.replace(AMOUNT, "") !== "") return void 0;
	let length = 0;
	for (const [, amount, name] of span.matchAll(AMOUNT)) {
		const unit = UNITS.find(([pattern]) => pattern.test(name));
		if (!unit) return void 0;
		length += Number(amount) * unit[1];
	}
	return text.startsWith("in ") || looks === "ahead" && !text.endsWith("ago") ? now + length : now - length;
}
/** A day is reckoned as the UTC midnight of the same date, which no change of the clocks disturbs. */
function readCalendar(given, typist) {
	const text = typist ? given.replace(/^(.+?) (yesterday|today|tomorrow)$/, "$2 $1") : given;
	const dated = text.replace(WEEKDAY_FIRST, "");
	const date = readDay(dated);
	if (typeof date === "string" && (date === "ambiguous" || !typist)) return date;
	const word = typeof date === "string" ? DAY_WORD.exec(text) : null;
	const clock = readClock(typeof date === "string" ? text.slice(word?.[0].length ?? 0) : dated.slice(date.length));
	if (!clock || (typist ? clock.rest !== "" : !REMARK.test(clock.rest))) return "unreadable";
	if (typeof date === "string" && !word && clock.time === null) return "unreadable";
	const offsetAt = (time) => clock.zone ?? typist?.offsetAt(time) ?? 0;
	const on = (day) => fromWallClock(day + (clock.time ?? 0), offsetAt);
	const day = typeof date === "string" ? dayNamed(word, typist, offsetAt(typist.now), on) : date.time;
	const time = on(day);
	return clock.time !== null && time + offsetAt(time) !== day + clock.time ? "skipped" : time;
}
function readDay(text) {
	let match;
	let parts;
	if (match = YEAR_FIRST.exec(text)) parts = [
		Number(match[1]),
		Number(match[2]),
		Number(match[3])
	];
	else if (match = MONTH_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[1]),
		Number(match[2])
	];
	else if (match = DAY_FIRST.exec(text)) parts = [
		Number(match[3]),
		monthOf(match[2]),
		Number(match[1])
	];
	else if (match = YEAR_LAST.exec(text)) {
		const [first, second] = [Number(match[1]), Number(match[2])];
		if (first !== second && first <= 12 && second <= 12) return "ambiguous";
		parts = [
			Number(match[3]),
			Math.min(first, second),
			Math.max(first, second)
		];
	} else return "unreadable";
	const [year, month, day] = parts;
	const date = new Date(Date.UTC(year, month - 1, day));
	return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? {
		time: date.getTime(),
		length: match[0].length
	} : "unreadable";
}
function monthOf(name) {
	return MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}
/** The time since midnight and the zone's offset, where `text` begins with them. Null if either is out of range. */
function readClock(text) {
	const [clock = "", hour, minute = "0", second = "0", half] = CLOCK.exec(text) ?? [];
	const [hours, minutes, seconds] = [
		Number(hour ?? 0),
		Number(minute),
		Number(second.replace(",", "."))
	];
	if (hours > (half ? 12 : 23) || minutes > 59 || seconds >= 60) return null;
	const sinceMidnight = half ? hours % 12 + (half === "p" ? 12 : 0) : hours;
	const time = clock ? sinceMidnight * HOUR + minutes * MINUTE + Math.round(seconds * SECOND) : null;
	const rest = text.slice(clock.length);
	const [zone = "", utc, sign, zoneHour = "0", zoneMinute] = ZONE.exec(rest) ?? [];
	if (!utc && !(sign && (clock || zoneMinute || sign === "+"))) return {
		time,
		zone: null,
		rest
	};
	const offset = Number(zoneHour) * HOUR + Number(zoneMinute ?? 0) * MINUTE;
	return offset > 504e5 ? null : {
		time,
		zone: sign === "-" ? -offset : offset,
		rest: rest.slice(zone.length)
	};
}
/** With no word, it is the nearest day on which the time of day lies the way that the typist looks. */
function dayNamed(word, { now, looks }, offset, on) {
	const today = Math.floor((now + offset) / DAY) * DAY;
	const [, near, lastOrNext, weekday] = word ?? [];
	if (near) return today + (NEAR_DAYS.indexOf(near) - 1) * DAY;
	const step = (lastOrNext ? lastOrNext === "next" : looks === "ahead") ? DAY : -DAY;
	let day = lastOrNext || on(today) > now !== step > 0 ? today + step : today;
	while (weekday && WEEKDAYS[new Date(day).getUTCDay()] !== weekday.slice(0, 3)) day += step;
	return day;
}
/** The time at which the zone's clocks show what `wall` shows in UTC. Of an hour that is repeated, the first. */
function fromWallClock(wall, offsetAt) {
	const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
	return [before, after].find((time) => time + offsetAt(time) === wall) ?? before;
}
// src/core/text/size.ts
const KEY = "(?:(?:t ?)?shirt(?: size)?|size|sized|effort|estimate|complexity)";
const KEYED = new RegExp(`^${KEY} (.+)$|^(.+) ${KEY}$`);
const NAMES = [
	["XS", [
		"xs",
		"xxs",
		"x small",
		"xsmall",
		"extra small",
		"very small",
		"tiny",
		"trivial"
	]],
	["S", [
		"s",
		"sm",
		"small",
		"low"
	]],
	["M", [
		"m",
		"md",
		"med",
		"medium",
		"moderate"
	]],
	["L", [
		"l",
		"lg",
		"large",
		"big",
		"high"
	]],
	["XL", [
		"xl",
		"xxl",
		"xxxl",
		"x large",
		"xlarge",
		"extra large",
		"very large",
		"very high",
		"huge"
	]]
];
/** `size/L`, `size: XS`, `effort: small`, `low-effort` and their kin. A bare `small` or `L` may be about anything. */
function sizeOfLabel(name) {
	const match = KEYED.exec(termsOf(name).join(" "));
	return match ? sizeOfValue(match[1] ?? match[2]) : null;
}
/** A value that is already known to be a size, such as what follows `Size:` in a body. */
function sizeOfValue(value) {
	const name = termsOf(value).join(" ");
	return NAMES.find(([, names]) => names.includes(name))?.[0] ?? null;
}
// src/core/text/prose/value.ts
const LONGEST_VALUE = 80;
/** Steps over what stands between a label and its value. */
function valueStart(words, from) {
	let at = from;
	while (at < from + 4 && words[at]?.kind === "mark" && /^[-—:=→(["]$/.test(textAt(words, at))) at++;
	return at;
}
/** Whether the value at `from` is "None" or the like. A dash or an empty list alone counts too. */
function saysNone(words, from) {
	const at = valueStart(words, from);
	const word = words[at];
	if (!word || SENTENCE_ENDS.has(word.text) || word.text === "]") return at > from && textAt(words, at - 1) !== ":";
	if (word.text === "no" && (words[at + 1]?.kind !== "word" || /^(?:response|block|depend|prereq|one$)/.test(textAt(words, at + 1)))) return true;
	if (word.text === "not") return /^(?:blocked|applicable|deferred|set)$/.test(textAt(words, at + 1));
	let value = "";
	return words.slice(at, at + 5).some(({ text }) => NONE.has(value += text));
}
/** Reads the value that starts at `from`. The first priority and size hold, and the latest date. */
function readField(passage, field, from) {
	const { words, findings } = passage;
	const at = valueStart(words, from);
	if (!words[at] || saysNone(words, from)) return;
	if (field === "priority") findings.reading.priority ??= priorityOfValue(shortValue(passage, at));
	else if (field === "size") findings.reading.size ??= sizeOfValue(shortValue(passage, at));
	else if (field === "deferredUntil") readDeferral(passage, at);
}
/** The value without the remark or the next label that follows it. */
function shortValue({ line, words, phrases }, from) {
	const limit = sentenceEnd(words, from);
	let end = from + 1;
	for (; end < limit; end++) {
		const { text } = words[end];
		if (/^[(,:)\]]$/.test(text) || DASHES.has(text) && words[end].after) break;
		if (textAt(words, phraseAt(phrases, words, end)?.end ?? -1) === ":") break;
	}
	return line.text.slice(words[from].start, words[end - 1].end).slice(0, LONGEST_VALUE);
}
function dateAt({ line, words }, at) {
	const start = words[at]?.start ?? line.text.length;
	return readDate(fold(line.text.slice(start, start + LONGEST_VALUE)).replaceAll("\"", ""));
}
function readDeferral(passage, from) {
	const { findings, words } = passage;
	let at = from;
	while (words[at]?.kind === "struck") at++;
	if (!words[at]) return;
	const date = dateAt(passage, at);
	const ids = words.slice(at, sentenceEnd(words, at)).flatMap(({ kind, text }) => kind === "reference" ? text : []);
	if (typeof date === "number") findings.defer(date);
	else if (ids.length > 0) findings.relate(null, "blockedBy", ids);
	else findings.defer(1e400);
}
/** A value that is nothing but numbers, as references: "Depends on: 60, 62". */
function bareNumbers({ words, place }, from) {
	const start = valueStart(words, from);
	const ids = [];
	let end = start;
	for (; end < words.length && !/^[.)\]]$/.test(textAt(words, end)); end++) {
		const { kind, text } = words[end];
		if (kind === "word" && /^[1-9]\d*$/.test(text)) ids.push(`${place.repo}#${text}`);
		else if (text === "/" || !(JOINERS.has(text) || text === ";")) return null;
	}
	return ids.length > 0 ? {
		ids,
		start,
		end,
		next: end,
		foreign: [],
		longRange: false
	} : null;
}
// src/core/text/prose/comment-lines.ts
const UNBLOCKED = /^(?:(?:update|status|edit) : )?(?:(?:this|it|it's|issue|task|pr|one|is|has|been|now|finally) )*(?:unblocked|no longer (?:blocked|on hold|waiting)|(?:not|isn't) (?:blocked|on hold) (?:anymore|any more|any longer)|off hold)(?: now| again)?(?:$| [-—,:(]| (?:since|as|because|now that|thanks)\b)|^(?:this is )?(?:now )?unblocked by\b/;
/** Reads a line that says that the task is free, or is the command for it. A denied phrase is read with its clause. */
function readLift(passage) {
	const { words, findings } = passage;
	if (textAt(words, 0) === "/" && textAt(words, 1) === "unblock") {
		const start = skipLeadIns(words, 2);
		if (words.length === 2) findings.lift("all");
		for (let at = start; at < words.length; at++) {
			if (words[at].kind !== "reference") continue;
			const run = readRun(passage, at, null);
			findings.lift(run.ids);
			at = run.end;
		}
		return;
	}
	const end = sentenceEnd(words, 0);
	const sentence = words.slice(0, end).map(({ text }) => text);
	if (end === 0 || textAt(words, end) === "?") return;
	if (sentence.some((text) => /^(?:once|when|if|after|until|but)$/.test(text))) return;
	const isInOtherLanguage = words[0].kind === "word" && hasOnly(written(passage, 0, end), ["unblocked"]);
	if (UNBLOCKED.test(sentence.join(" ")) || isInOtherLanguage) findings.lift("all");
}
/** A comment is a conversation, so only a phrase that opens a line counts, and those that go on from it. */
function opensComment({ passage, outcome, first }, { approach, phrase, start }) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic)) return false;
	if (outcome.startsWithPhrase) return true;
	if (phrase.follows) return words[first].kind === "reference" && start <= first + 8;
	if (textAt(words, 0) === "/" || approach.head > first + 4) return false;
	if (phrase.language) return approach.own || approach.head < first;
	const isMention = (word) => line.text[word.start - 1] === "@";
	const isPreamble = ({ kind, text }) => kind === "mark" || NOTICES.has(text) || /^(?:this|issue|task|pr|one|we|we're|it)$/.test(text);
	return words.slice(first, approach.head + 1).every((word) => isMention(word) || isPreamble(word));
}
/** "No longer blocked by #1", "no longer blocked on legal review". `from` and `to` enclose the phrase's words. */
function liftObjects(passage, objects, from, to) {
	const { words, findings } = passage;
	findings.lift(idsOf(objects));
	for (const at of objects.planIds) findings.liftName({
		kind: "id",
		text: words[at].planId.text
	});
	const [entry] = objects.entries;
	if (!isEmpty(objects) || !entry) return;
	const text = written(passage, valueStart(words, from), Math.min(entry.to, to));
	findings.liftName({
		kind: "title",
		text: text.replace(/ any ?more$/i, "")
	});
}
// src/core/text/languages/approach.ts
/** How many words of a clause are looked at on each side of its phrase. Some scripts count a character as a word. */
const FURTHEST$1 = 24;
/** The subject and the stance of a phrase in another language, from the words of its clause. */
function approachIn(language, passage, { phrase, start, end }) {
	const { words } = passage;
	const objects = phrase.follows ? referencesBefore(words, start) : start;
	const from = clauseStart$1(words, objects);
	const before = written(passage, from, objects);
	let rest = end;
	while (rest < end + FURTHEST$1 && !phrase.follows && isListed(words[rest])) rest++;
	let restEnd = rest;
	while (restEnd < rest + FURTHEST$1 / 2 && words[restEnd]?.kind === "word") restEnd++;
	const after = written(passage, rest, restEnd);
	const endsDenied = phrase.takes !== "clause" && has(after, "negations", language) && hasOnly(after, ["negations", "auxiliaries"], language);
	let stance = "stated";
	if (has(before, "doubts", language)) stance = "supposed";
	else if (has(before, "negations", language) || has(after, "endings", language) || endsDenied) stance = "denied";
	const other = words.slice(from, objects).findLastIndex(({ kind }) => kind === "reference");
	const own = other < 0 && has(before, "self", language);
	if (phrase.follows) return {
		stance,
		own,
		head: start - 1,
		...other >= 0 && { actor: words[from + other].text }
	};
	if (other >= 0) return {
		stance,
		own,
		head: from + other
	};
	const hasSubject = !own && !hasOnly(before, ["negations", "auxiliaries"], language);
	return {
		stance,
		own,
		head: hasSubject ? start - 1 : from - 1
	};
}
function isListed(word) {
	return word !== void 0 && (word.kind === "reference" || JOINERS.has(word.text));
}
function referencesBefore(words, start) {
	let first = start;
	for (let at = start - 1; at > start - FURTHEST$1 && isListed(words[at]); at--) if (words[at].kind === "reference") first = at;
	return first;
}
/** A clause starts after punctuation, or after the "and" that follows another clause's references. */
function clauseStart$1(words, end) {
	let at = end;
	for (; at > end - FURTHEST$1 && at > 0; at--) {
		const word = words[at - 1];
		if (word.kind === "mark" && word.text !== "'") break;
		if (JOINERS.has(word.text) && words[at - 2]?.kind === "reference" && words[at]?.kind !== "reference") break;
		if (word.kind === "struck") break;
	}
	return at;
}
// src/core/text/prose/stance.ts
const FURTHEST = 8;
const SELF = /* @__PURE__ */ new Set([
	"this",
	"we",
	"i",
	"we're",
	"i'm"
]);
function approachTo(words, start) {
	let stance = "stated";
	let head = start - 1;
	for (; head >= 0 && head >= start - FURTHEST; head--) {
		head = beforeAside(words, head);
		if (words[head].kind !== "word") break;
		const text = textAt(words, head);
		if (SELF.has(text) || text === "one" && textAt(words, head - 1) === "this") break;
		if (NEGATIONS.has(text)) stance = textAt(words, head + 1) === "only" ? stance : "denied";
		else if (REMOVALS.has(text) && textAt(words, start) === "dependency") stance = "denied";
		else if (PAST.has(text)) stance = stance === "denied" ? stance : "past";
		else if (HEDGES.has(text)) stance = stance === "stated" ? "hedged" : stance;
		else if (!AUXILIARIES.has(text)) break;
	}
	const subject = ISSUE_NOUNS.has(textAt(words, head)) && words[head + 1]?.kind === "word" ? skipNouns(words, head) : head;
	const own = SELF.has(textAt(words, subject));
	if (stance === "stated" || stance === "hedged") stance = frameOf(words, own ? subject : head) ?? stance;
	if (stance === "stated" && hasNegativeSubject(words, head)) stance = "denied";
	if (stance === "stated" && followsCondition(words, own ? subject : head)) stance = "hedged";
	return {
		stance,
		head,
		own
	};
}
/** Steps back over an aside within a verb, as in "is not, however, blocked by". */
function beforeAside(words, at) {
	if (textAt(words, at) !== ",") return at;
	let comma = at - 1;
	while (comma > at - 5 && words[comma]?.kind === "word") comma--;
	if (textAt(words, comma) !== ",") return at;
	return /^(?:not|never|longer|was|were|is|are|\w+n't)$/.test(textAt(words, comma - 1)) ? comma - 1 : at;
}
/** "Nothing in this PR depends on…", "no other task needs…". */
function hasNegativeSubject(words, head) {
	for (let at = head; at > head - FURTHEST && words[at]?.kind === "word"; at--) {
		const text = textAt(words, at);
		if (/^(?:nothing|none|nobody|neither|no)$/.test(text)) return at < head && isOpening(words, at);
		if (/^(?:and|but|so|because|since|until|as|though|is|are|has|have|we|i)$/.test(text)) break;
	}
	return false;
}
/** "If we pick the second design, this depends on…". "If I'm right" and "if so" only soften a statement. */
function followsCondition(words, subject) {
	const comma = subject - (textAt(words, subject - 1) === "then" ? 2 : 1);
	if (textAt(words, comma) !== ",") return false;
	let at = comma;
	while (at > comma - 16 && words[at - 1] && words[at - 1].kind !== "mark") at--;
	return /^(?:if|unless)$/.test(textAt(words, at)) && !/^(?:i|i'm|so)$/.test(textAt(words, at + 1));
}
function skipNouns(words, from) {
	return ISSUE_NOUNS.has(textAt(words, from - 1)) ? from - 2 : from - 1;
}
/** What the words before the subject make of the sentence: "if this…", "is this…", "I don't think this…". */
function frameOf(words, subject) {
	const isExample = (index) => /^(?:e\.g\.|example)$/.test(textAt(words, index));
	if (isExample(subject) || /^[,:]$/.test(textAt(words, subject)) && isExample(subject - 1)) return "supposed";
	if (textAt(words, subject) === ":" && PAST.has(textAt(words, subject - 1))) return "past";
	if (/^(?:if|unless|whether)$/.test(textAt(words, subject))) return "supposed";
	if (words[subject]?.kind === "mark" || textAt(words, subject) === "and") return null;
	let before = subject - 1;
	if (/^(?:the|an?)$/.test(textAt(words, before))) before--;
	const text = textAt(words, before);
	const inverted = words[before - 1]?.kind !== "word" || /^(?:if|whether|unless|when|whenever)$/.test(text);
	if (SUPPOSITIONS.has(text) && inverted) return "supposed";
	if (PAST.has(text) && text !== "after" && text !== "once" && words[before - 1]?.kind !== "word") return "past";
	if (!OPINIONS.has(text)) return null;
	while (OPINIONS.has(textAt(words, before)) && before > subject - FURTHEST) before--;
	return NEGATIONS.has(textAt(words, before)) ? "denied" : null;
}
/** Whether a clause or a label may start at `start`. */
function isOpening(words, start) {
	let at = start;
	while (at > start - 3 && words[at].after !== "symbol" && QUALIFIERS.has(textAt(words, at - 1))) at--;
	return words[at].after === "symbol" || words[at - 1]?.kind !== "word";
}
/** Whether the words at `at` name the issue whose body this is. `strict` wants nothing more in the clause. */
function namesSelf(words, at, strict) {
	const text = textAt(words, at);
	if (!strict && /^(?:we|us|starting|merging)$/.test(text)) return words[at + 1]?.kind !== "reference";
	if (text === "work" && /^(?:starts|begins|can|on)$/.test(textAt(words, at + 1))) return !strict;
	if (text !== "this") return false;
	const next = words[at + 1];
	return !strict || next?.kind !== "word" || ISSUE_NOUNS.has(next.text);
}
/** Whether the clause that goes on at `from` ends in a question mark. "Depends on #1, can you look?" states its link. */
function isQuestion(words, from) {
	for (let at = from; at < from + 16 && words[at]; at++) {
		const { text, kind, close } = words[at];
		if (text === "?") return at > from;
		if (close >= 0) at = close;
		else if (kind === "mark" && !(text === "," && words[at + 1]?.kind === "reference")) break;
		else if (/^(?:so|but|and)$/.test(text) && words[at + 1]?.kind === "word") break;
	}
	return false;
}
// src/core/text/prose/clause.ts
const ADDS = /^(?:add|implement|introduce|build)s?$/;
/** Adds the subject and stance to a match. Null where its words have another sense in this sentence. */
function toClause(scan, match) {
	const { passage, subjects } = scan;
	const { words, line } = passage;
	const { phrase, start, end } = match;
	if (phrase.topic === "status" || phrase.topic === "stackedOn" && !passage.pullRequest) return null;
	const isNumbered = words[start + 1]?.kind === "word" && /^\d/.test(textAt(words, start + 1));
	if (phrase.use === "noun" && ISSUE_NOUNS.has(textAt(words, start)) && isNumbered) return null;
	const before = textAt(words, start - 1);
	if (words[start].after === "hyphen" && !/^(?:hard|non|soft)$/.test(before)) return null;
	if (words[end]?.after === "hyphen" || hasOtherSense(words, match)) return null;
	const afterNote = words[end] && words[end].close >= 0 ? words[end].close + 1 : end;
	const bold = line.bold?.end === words[end - 1].end;
	const labelled = textAt(words, afterNote) === ":" || bold && isOpening(words, start);
	const approach = phrase.language ? approachIn(phrase.language, passage, match) : approachTo(words, start);
	if (phrase.topic === "stackedOn" && addsOnTop(words, match)) approach.own = true;
	const opening = isOpening(words, start) || labelled && subjects.hasPhrase && words[start].capital;
	if (phrase.use === "item" && (start !== scan.first || scan.section?.topic !== phrase.topic)) return null;
	if ((phrase.use === "opener" || phrase.use === "state") && !hasNoOtherSubject(scan, match, approach)) return null;
	if (phrase.weak && textAt(words, end - 1) === "pending" && !namesCause(words, end)) return null;
	if (phrase.use === "state" && words[end]?.kind === "word" && !CAUSES.has(textAt(words, end))) return null;
	if (phrase.use === "title" && !labelled) return null;
	if ((phrase.use === "noun" || phrase.use === "title") && !opening && !subjects.adjacent(approach)) {
		if (approach.stance === "stated" || !labelled) return null;
	}
	let stance = subjects.stanceOf(approach, match);
	const note = words.slice(end, Math.min(afterNote, end + 8));
	if (labelled && isBlocking(phrase.topic) && note.some(({ text }) => HEDGES.has(text) || NEGATIONS.has(text))) stance = "denied";
	if (stance === "stated" && !labelled && isQuestion(words, end)) stance = "supposed";
	if (stance === "past" && phrase.topic === "discoveredFrom") stance = "stated";
	if (stance === "hedged" && !isBlocking(phrase.topic) && phrase.topic !== "stackedOn") stance = "stated";
	return {
		phrase,
		start,
		end,
		approach,
		stance,
		labelled,
		subject: subjects.subjectOf(approach, match, labelled)
	};
}
function hasNoOtherSubject({ passage, subjects }, { phrase, end }, approach) {
	const { words, ordinal } = passage;
	const { head, own } = approach;
	if (own || words[head]?.kind !== "word" || words[head + 1].after === "symbol" || subjects.adjacent(approach)) return true;
	const text = textAt(words, head);
	const determiner = textAt(words, head - 1);
	if (phrase.topic === "blocks" && textAt(words, end - 1) !== "to") {
		if (determiner === "this" || text === "it" || WORK_NOUNS.has(text) && determiner !== "the") return true;
		const isPlain = words[end]?.kind === "reference" && words[end + 1]?.kind !== "word";
		if (ordinal === 0 && isPlain && /^(?:is|are)$/.test(textAt(words, head + 1))) return true;
	}
	if (phrase.tail.length > 0 || phrase.topic === "blocks") return /^(?:so|please|let's)$/.test(text);
	return /^(?:status|it|and|but|so|branch|pr|work|implementation|patch|changes|draft)$/.test(text);
}
/** Whether it is the pull request that puts something on top of another: "This PR sketches retries on top of #9". */
function addsOnTop(words, { start, end }) {
	if (textAt(words, end - 2) !== "top") return false;
	const before = words.slice(sentenceStart(words, start), start).map(({ text }) => text);
	if (before.some((text) => NEGATIONS.has(text) || HEDGES.has(text) || SIDE_ISSUES.has(text))) return false;
	return /^an?$/.test(before[0] ?? "") && before.length <= 4 && WORK_NOUNS.has(before.at(-1)) || before.slice(-9).some((text) => ADDS.test(text)) || /^this (?:pr |change |patch |branch )?[a-z]+s /.test(before.join(" ")) && !before.some((text) => FINITE_VERBS.has(text) && text !== "is");
}
function namesCause(words, from) {
	const at = skipLeadIns(words, textAt(words, from) === ":" ? from + 1 : from);
	const cause = words.slice(from, from + 3);
	if (words[at]?.kind === "reference" || words[at]?.planId) return true;
	return cause.some(({ text }) => AWAITED.has(text)) && !words.slice(from, from + 5).some(({ text }) => FINITE_VERBS.has(text) || text === "are");
}
/** "Code blocks", "first fix attempt", "noticed while waiting for", "as required by", "reverts part of", "was added as part of". */
function hasOtherSense(words, { phrase, start, end }) {
	const [before, text] = [textAt(words, start - 1), textAt(words, start)];
	if (text.startsWith("block") && phrase.weak) return BLOCK_KINDS.has(before);
	if (text === "first" && phrase.weak) return words[end]?.kind === "word" && !isLeadIn(words[end]);
	if (text === "waiting" && before === "while") return !PAUSES.has(textAt(words, start - 2));
	if (text === "required") return before === "as";
	if (text !== "part") return false;
	if (before === "as") return /ed$|^(?:done|built|made|found|out|in)$/.test(textAt(words, start - 2));
	return /^(?:reverts?|undoes|which|what|that|this|the|any)$/.test(before);
}
/**
* How clearly a clause is about the task of its line. References straight after a phrase count whatever the subject is,
* but "requests are blocked by the proxy from #26" must give neither a link nor a name.
*/
function certaintyOf(scan, clause) {
	const certainty = certaintyInSentence(scan, clause);
	const isImplied = !clause.approach.own && !clause.labelled && clause.phrase.use !== "state";
	return certainty === "sure" && isImplied && scan.passage.isDigression ? "likely" : certainty;
}
function certaintyInSentence(scan, { approach, start, labelled, phrase }) {
	const { words, line, part } = scan.passage;
	const { head, own } = approach;
	const from = Math.max(scan.first, sentenceStart(words, start));
	const text = textAt(words, head);
	if (scan.subjects.followsObject(head) && phrase.holds && !labelled && (phrase.use === "state" || text !== "and")) return "unlikely";
	if (own) return /^(?:while|as|because)$/.test(textAt(words, head - 1)) && text !== "this" ? "unlikely" : "sure";
	if (part !== "title" && words.slice(from, start).some(({ planId }) => planId) && !scan.previous) return "unlikely";
	const isQualified = labelled && phrase.use === "noun" && text !== "release" && isOpening(words, start);
	if (words[head]?.kind === "word" && head >= from && words[head + 1].after !== "symbol" && !isQualified) {
		if (/^(?:and|but|so)$/.test(text)) return scan.previous ?? (textAt(words, from) === "this" ? "likely" : "unlikely");
		if (text === "draft" || textAt(words, head - 1) === "these" && text === "changes") return "likely";
		if (text === "status" || labelled && NOTICES.has(text)) return "sure";
		const determiner = head === from ? "" : textAt(words, head - 1);
		if (WORK_NOUNS.has(text) || ISSUE_NOUNS.has(text)) {
			if (determiner === "this") return "sure";
			const isOtherThing = /^(?:requests?|bugs?|items?)$|s$/.test(text.replace("progress", ""));
			return /^(?:|the|further|all)$/.test(determiner) && !isOtherThing ? "likely" : "unlikely";
		}
		if (determiner === "this") return SYMPTOMS.has(text) || MACHINERY.has(text) ? "unlikely" : "likely";
		return text === "it" && head === from ? "likely" : "unlikely";
	}
	if (head >= from && words[head].kind !== "mark" && words[head].kind !== "word") return words[head].kind === "code" ? "unlikely" : words[head].kind === "struck" ? "sure" : "likely";
	const isItem = line.depth > 0 && scan.section?.topic !== "status" && scan.section?.topic !== "blockedBy";
	const before = words.slice(from, head + 1).filter(({ kind }) => kind !== "mark");
	if (before.length === 0 && textAt(words, from - 1) === ";") return "likely";
	if (before.length === 0) return phrase.use === "state" && (isItem || line.checked !== null) ? "likely" : "sure";
	const label = phraseAt(scan.passage.phrases, words, from);
	if (label?.phrase.topic === "status" && label.end === head) return "sure";
	if (before.every((word) => NOTICES.has(word.text)) || labelled && !isItem) return "sure";
	if (part === "title") return /^[([]$/.test(text) ? "sure" : "likely";
	if (scan.previous) return scan.previous;
	return !isItem || scan.subject !== null || labelled || NOTICES.has(textAt(words, from)) ? "likely" : "unlikely";
}
// src/core/text/prose/scan.ts
/** Whether the references start the line. */
function leadsLine({ passage, first }, run) {
	return run !== null && run.start === skipLeadIns(passage.words, first);
}
/** Whether nothing but "this is" and the like comes before a phrase in its line. */
function opensLine({ first }, { head, own }) {
	return head < first || own && head <= first + 2;
}
// src/core/text/prose/names.ts
const LONGEST_ID_RANGE = 100;
/** How many words of a cause are looked at. */
const LONGEST_CAUSE = 12;
/** What a template leaves, and what refers to words elsewhere: "TBD", "#XXX", "these", "until that lands". */
const PLACEHOLDER = /^(?:tb[adc]|to ?do|to be (?:determined|decided|filled)|x+|n+|unknown|list|describe|link|add any|any|what|e\.g\.|issue numbers?|false|closes|fixes|resolves|then|that|it|this|those|these|they|them|both|your?|the (?:following|above|below))\b(?!-)|^[[<{(]|#(?:[a-z_?<[{(.…]|0+\b|\s*$)|\?$/i;
const NO_BLOCKER = /\b(?:none|nothing|n\/a|immediately|independent(?:ly)?|stand-?alone|unblocked)\b|\b(?:no|any|zero) (?:\w+ ){0,2}(?:block|depend|prereq|issues|tasks|impediments)|^(?:ready|can|all (?:clear|resolved|done))\b/i;
/** After a word for a state, these add nothing: "Blocked: yes", "on hold for now". */
const NO_CAUSE = /^(?:yes|true|(?:for )?now|again|for the (?:moment|time being)|at the moment)$|^[)\],]/i;
const BEFORE_STARTING = /\bbefore (?:\w+ ){0,3}(?:start|begin|proceed)|\bfirst$/i;
const RESOLVED = /[✅✔✓☑]|\balready\b|[-—–(:,] ?(?:now |all )?(?:resolved|done|received|granted|approved|obtained|cleared|lifted|mitigated)\b|\(all complete/iu;
/** A dependency that is other work, though it has no number: "the billing epic", "Search must be merged first". */
const OTHER_WORK = /^(?!.*\b(?:from|in|of|by|exist\w*)\b).*\w (?<!(?:this|parent|an?|each|per|the|same|one|first|known) )(?:epic|issue|ticket|PR|pull request)(?: completion| first)?$|\b(?:(?:must|needs? to|has to|should) (?:be (?:merged|completed?|finished|done|implemented)|land) first|(?:epic|issue|ticket|PR|task)s? (?:must|needs? to|has to) be (?:merged|completed?|finished|done))\b|^(?:completion of )?all (?:the )?(?:previous|prior|preceding|earlier|other) (?:\w+ )?(?:tasks|issues|stories)\b|所有(?:前置|其他|前面的?)任务/i;
const TRACKER = /\/(?:issues?|browse|merge_requests|pulls?|tickets?|bugs?|show_bug)\b/;
function recordNames(passage, statement, objects, type) {
	const { findings, line, part } = passage;
	const { phrase, certainty, start, from } = statement;
	if (certainty === "unlikely" || line.checked === true) return;
	const quoted = (start === from ? line.text : sentenceAround(passage, start)).slice(0, 1e3);
	const isExplicit = part !== "comment" || phrase.holds === "plainly" && phrase.use !== "noun";
	const mayBind = type === "blockedBy" && isExplicit && !RESOLVED.test(quoted);
	const name = (named, binding) => {
		if (named || mayBind) findings.name({
			type,
			name: named,
			line: quoted,
			binding: binding && mayBind
		});
	};
	if (isEmpty(objects)) return nameWords(passage, statement, objects, name);
	nameIds(passage, statement, objects, name);
	nameAddresses(passage, statement, objects, name);
	if (!phrase.holds || phrase.takes === "clause") return;
	for (const entry of objects.entries) {
		const isAdded = /^(?:and|&|\+|plus)$/.test(textAt(passage.words, entry.from - 1)) && objects.runs.some(({ next }) => entry.from > next && entry.from <= next + 2);
		if (!/^, (?:see|tracked|filed|reported|namely)$/i.test(written(passage, entry.to, entry.to + 2)) && (isAdded || isAwaited(passage, entry.from, entry.to))) name(title(written(passage, entry.from, entry.to)), true);
	}
}
function title(text) {
	return {
		kind: "title",
		text
	};
}
function nameIds(passage, { phrase, certainty }, { planIds }, name) {
	const { words } = passage;
	const retracted = planIds.length > 0 && /^(?:is|are)$/.test(textAt(words, planIds.at(-1) + 1)) && isRetracted(passage, planIds.at(-1) + 1);
	for (const at of retracted ? [] : planIds) {
		const { text, firm } = words[at].planId;
		if (isRetracted(passage, at + 1)) continue;
		const last = RANGE_WORDS.has(textAt(words, at + 1)) ? words[skipLeadIns(words, at + 2)]?.planId : null;
		const range = last ? idsBetween(text, last.text, LONGEST_ID_RANGE) : [text];
		const binding = firm || phrase.holds === "plainly" && certainty === "sure";
		for (const id of range ?? [text]) name({
			kind: "id",
			text: id
		}, binding);
		if (!range) name(title(`${text} to ${last.text}`), binding);
	}
}
/** Another tracker's ticket, `#12-B`, or a page. */
function nameAddresses(passage, { phrase }, { runs }, name) {
	for (const at of runs.flatMap((run) => run.foreign)) {
		const text = written(passage, at, at + 1);
		const address = passage.words[at].href ?? text;
		if (address.includes("//redirect.github.com/") || /^#0+$/.test(text)) continue;
		const isTask = /^#\d/.test(text) ? !(phrase.weak && phrase.use === "verb") : TRACKER.test(address);
		name({
			kind: text.startsWith("#") ? "id" : "title",
			text
		}, isTask || phrase.holds !== void 0);
	}
}
/** A statement with no reference and no id. */
function nameWords(passage, statement, objects, name) {
	const { words, findings } = passage;
	const { phrase, certainty, isValue } = statement;
	if (saysNone(words, statement.from)) return;
	const from = valueStart(words, statement.from);
	const to = wordsEnd(passage, from, statement.to, objects.stop);
	const text = written(passage, from, to);
	if (from >= to || NO_CAUSE.test(text) || phrase.use === "state" && (objects.stop ?? 1e400) <= from + 3) {
		if (standsAlone$2(passage, statement)) name(null, true);
		return;
	}
	const date = phrase.dates && dateAt(passage, from);
	if (typeof date === "number" && passage.part === "body") {
		if (certainty === "sure") findings.defer(date);
		return;
	}
	if (namesNothing(passage, statement, from, text)) return;
	const isStep = passage.line.depth > 0 && textAt(words, statement.start) === "wait" || /\busers?\b/i.test(text);
	const isPrecondition = certainty === "sure" && !isStep && BEFORE_STARTING.test(text) && isAwaited(passage, from, to);
	const mayBeTitle = textAt(words, from - 1) === "\"" || words[from].capital;
	if (phrase.weak && !phrase.holds && !isPrecondition && !isValue && !mayBeTitle) return;
	const binding = isPrecondition || binds(passage, statement, from, to);
	const titles = titlesIn(passage, statement.from, to, objects);
	for (const each of titles) name(title(each), binding);
	if (titles.length > 0 && titles[0] !== text) name(title(text), false);
}
/** Where the words end, less their punctuation and the small words that lead to the next phrase. */
function wordsEnd({ words }, from, end, stop = 1e400) {
	let to = Math.min(end, stop);
	const isSmall = (text) => stop < end && (AUXILIARIES.has(text) || /^(?:and|but|this)$/.test(text));
	while (to > from && (/^[.!,;:(—-]$/.test(textAt(words, to - 1)) || isSmall(textAt(words, to - 1)))) to--;
	return to;
}
/** "On hold." and "Status: Waiting", but not the label "Blocked by". */
function standsAlone$2({ words }, { phrase, certainty, start }) {
	if (certainty !== "sure" || !phrase.holds || !(phrase.use === "state" || phrase.language && phrase.use === "verb")) return false;
	return phrase.holds === "plainly" || words.slice(Math.max(0, start - 2), start).some(({ text }) => text === "status");
}
function namesNothing(passage, { phrase, from: after, to }, from, text) {
	const { words, line } = passage;
	const first = textAt(words, from);
	if (/[<{]/.test(line.text[words[from].start - 1] ?? "") || textAt(words, from - 1) === "[" && from > after || PLACEHOLDER.test(text) || NO_BLOCKER.test(text) || textAt(words, to) === "?") return true;
	if (NEGATIONS.has(first) && first !== "no" || HEDGES.has(first) || isRetracted(passage, from)) return true;
	return !(phrase.dates ? /[\p{L}\p{N}]/u : /\p{L}/u).test(text);
}
/** The titles that the words may be: each quotation, each capitalised entry of a list, or all before a remark. */
function titlesIn(passage, after, to, { entries }) {
	const { words } = passage;
	const quotations = [];
	for (let at = after; at < to; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) {
			quotations.push(written(passage, at + 1, word.close));
			at = word.close;
		} else if (word.kind !== "mark" && word.text !== "and" && skipLeadIns(words, at) === at) break;
	}
	if (quotations.length > 0) return quotations;
	const from = valueStart(words, after);
	const starts = entries.map((entry) => valueStart(words, entry.from));
	if (starts.length > 1 && textAt(words, entries[0].to) === "," && starts.every((at) => words[at]?.capital)) return entries.map((entry, index) => written(passage, starts[index], Math.min(entry.to, to)));
	let end = from + 1;
	while (end < to && !(words[end].after && (textAt(words, end) === "(" || DASHES.has(textAt(words, end))))) end++;
	return [written(passage, from, textAt(words, from - 1) === "(" && textAt(words, end - 1) === ")" ? end - 1 : end)];
}
/** Whether the words block the task even if no issue has them as its title. */
function binds(passage, { phrase, certainty, isValue, start }, from, to) {
	const { words, line, part } = passage;
	if (!phrase.holds) return certainty === "sure" && part === "body" && OTHER_WORK.test(written(passage, from, to));
	if (part === "title" && start === 0) return phrase.holds === "plainly" && phrase.use !== "noun" && isAwaited(passage, from, to);
	if (isValue && certainty === "sure" && !phrase.weak) return true;
	const cause = words.slice(from, Math.min(to, from + LONGEST_CAUSE)).map(({ text }) => text);
	if (phrase.holds === "loosely" && (phrase.takes !== "clause" && hasVerb(cause) || cause.includes(".."))) return false;
	if (isAwaited(passage, from, to)) return true;
	if (certainty !== "sure" || phrase.weak || cause.some((text) => MACHINERY.has(text))) return false;
	if (phrase.use === "state" && /^(?:for|at|while|as)$/.test(cause[0])) return false;
	if (phrase.holds === "plainly") return true;
	const opening = words.slice(Math.max(0, start - 4), start).map(({ text }) => text);
	if (opening.includes("this") || opening.includes("status") || phrase.language) return !phrase.language;
	return !(textAt(words, from - 1) === "for" || textAt(words, start).startsWith("can")) && line.depth === 0 && line.heading === 0 && part !== "title";
}
function hasVerb(cause) {
	for (const text of cause) {
		if (/^(?:[,(—-]|which|that|who|because|since|so|as|until|before)$/.test(text)) break;
		if (FINITE_VERBS.has(text) || /^(?:are|takes|causes|makes|fails|hangs|times|when)$/.test(text)) return true;
	}
	return false;
}
function isAwaited(passage, from, to) {
	const end = Math.min(to, from + LONGEST_CAUSE);
	const cause = passage.words.slice(from, end);
	if (MACHINERY.has(cause[0]?.text ?? "") && !AWAITED.has(cause[1]?.text ?? "")) return false;
	const isMeant = (text, at) => AWAITED.has(text) && !MACHINERY.has(cause[at + 1]?.text ?? "");
	return cause.some(({ text }, at) => isMeant(text, at)) || has(written(passage, from, end), "awaited");
}
/** Returns whether the statement gave this issue a link. */
function record(passage, statement, objects) {
	const { findings } = passage;
	const { phrase, subject, isDirect } = statement;
	const { topic } = phrase;
	const ids = idsOf(objects);
	if (topic === "stackedOn") {
		if (findings.isOwn(subject)) findings.stackOn(ids);
		return false;
	}
	if (!isLinkType(topic)) return false;
	const isPlain = isDirect && phrase.use !== "state" && !(phrase.weak && statement.start === statement.from);
	const related = findings.relate(subject, topic, isPlain ? objects.runs[0].ids : []);
	const inferred = findings.relate(subject, topic, ids, "inferred");
	if (findings.isOwn(subject)) {
		if (objects.runs.some((run) => run.longRange)) {
			const line = sentenceAround(passage, statement.start);
			findings.name({
				type: "blockedBy",
				name: {
					kind: "title",
					text: line
				},
				line,
				binding: true
			});
		}
		if (topic === "blockedBy" || topic === "blocks") recordNames(passage, statement, objects, topic);
	}
	return related || inferred;
}
// src/core/text/prose/clause-objects.ts
const CODE = /^(?:in|from|for|my|branch|code|changes|commits?|done|made|started|introduced|first|last|latest)$/;
function readClauseObjects(scan, clause, direct, certainty) {
	const { passage, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, start, end, approach, subject, stance, labelled } = clause;
	const to = phrase.tail.length > 0 ? tailStart(words, phrase, end) : valueEnd(passage, clause);
	const counts = stance === "stated" && (scan.none !== phrase.topic || labelled && start > scan.first);
	const numbers = !direct && labelled && isBlocking(phrase.topic) && !phrase.dates ? bareNumbers(passage, end + 1) : null;
	const meant = phrase.tail.length > 0 && to <= end + 2 && textAt(words, end) !== "it" ? scan.subjects.antecedent(end) : null;
	const first = direct ?? numbers ?? (meant && {
		...meant,
		end: to,
		next: to
	});
	let objects = {
		runs: first ? [first] : [],
		planIds: [],
		entries: [],
		next: first?.next ?? end
	};
	const lifts = passage.part === "comment" && stance === "denied" && phrase.topic === "blockedBy";
	if ((counts || lifts) && looksFurther(scan, clause, first, certainty)) {
		const wary = phrase.weak === true && !phrase.holds && !labelled && scan.section?.topic !== phrase.topic || phrase.topic === "parent";
		const found = readObjects(passage, {
			phrase,
			from: end,
			direct: first,
			wary,
			titled: labelled && phrase.holds !== void 0 && textAt(words, to - 3) === "(" && isMember(words[to - 2]),
			...phrase.tail.length > 0 && { to }
		});
		objects = first || isObject(scan, clause, found, wary) ? found : {
			...objects,
			next: found.next
		};
	}
	if (lifts) liftObjects(passage, objects, end, to);
	const statement = {
		phrase,
		subject,
		certainty: scan.isPart ? "unlikely" : certainty,
		start,
		from: end,
		to,
		isDirect: first !== null && !meant,
		isValue: labelled && (phrase.use !== "state" || certainty === "sure")
	};
	const isPossessive = phrase.topic === "stackedOn" && first !== null && textAt(words, first.end) === "'" && !/^(?:branch|changes|commits?)$/.test(textAt(words, first.end + 2));
	if (counts && !isPossessive) {
		const related = record(passage, statement, objects) && !isEmpty(objects);
		outcome.isLink ||= related && opensLine(scan, approach) && idsOf(objects).length > 0;
		if (related && !findings.isOwn(subject)) outcome.leadIsSubject = true;
	} else if (direct && stance !== "hedged" && stance !== "supposed" && phrase.topic === "blockedBy") return readReplacement(passage, statement, direct) ?? objects;
	return objects;
}
/** Where the words end that may name a blocker. In a title, what follows "[Blocked]" or "Blocked:" is the task's name. */
function valueEnd({ words, part }, { phrase, start, end }) {
	if (part === "title" && phrase.use === "state" && words[end]?.kind === "mark" && start <= 1) return end;
	const stop = sentenceEnd(words, end);
	for (let at = start - 1; at >= 0 && at > start - 4; at--) if (words[at].close >= end) return Math.min(stop, words[at].close);
	return stop;
}
/** Whether references further on in the clause may be objects too. */
function looksFurther({ passage, isPart }, clause, direct, certainty) {
	const { phrase, end, labelled, start, approach } = clause;
	const { words, part } = passage;
	if (direct) return isBlocking(phrase.topic);
	if (phrase.topic === "stackedOn" ? phrase.weak : !isBlocking(phrase.topic) && phrase.topic !== "parent") return false;
	if (isPart && !approach.own) return false;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersWork = rest.some(({ text }, at) => text === "lands" || /^(?:merged|landed)$/.test(text) && /^(?:be|being|is)$/.test(textAt(rest, at - 1)));
	if (certainty === "unlikely" && !ordersWork) return false;
	if (part === "title" && phrase.use !== "verb" && start <= 1) return Boolean(words[valueStart(words, end)]?.planId) && phrase.use === "noun" && !phrase.holds;
	return labelled || phrase.use !== "noun";
}
/** Whether what was found further on is what the phrase is about. */
function isObject({ passage: { words } }, clause, found, wary) {
	const { phrase, start, end, approach, labelled } = clause;
	const firstAt = Math.min(found.runs[0]?.start ?? 1e400, found.planIds[0] ?? 1e400);
	if (firstAt === 1e400 || labelled) return true;
	const leadUp = words.slice(end, firstAt);
	if (phrase.topic === "stackedOn") {
		const isCode = leadUp.every((word) => word.kind === "mark" || isLeadIn(word) || WORK_NOUNS.has(word.text) || CODE.test(word.text));
		if (leadUp.some(({ text }) => REPORTS.has(text))) return false;
		return isCode || leadUp.at(-1)?.text === "(" || /^(?:pr|branch)$/.test(leadUp.at(-1)?.text ?? "");
	}
	const isProgram = phrase.topic === "blocks" ? textAt(words, start).startsWith("block") && phrase.weak : phrase.holds === "loosely" && !approach.own;
	const isTitle = phrase.topic === "blocks" && /^(?:page|screen|settings) \($/.test(`${leadUp.at(-2)?.text} ${leadUp.at(-1)?.text}`);
	if (isProgram && !isTitle && leadUp.some(({ text }) => MACHINERY.has(text))) return false;
	const rest = words.slice(found.next, sentenceEnd(words, found.next));
	if (phrase.topic === "parent") return rest[0]?.kind !== "word";
	if (!wary || phrase.language || skipLeadIns(words, end) === firstAt) return true;
	return [...leadUp, ...rest].some(({ text }) => /^(?:first|before)$/.test(text) || COMPLETIONS.has(text) && text !== "in") || !(/^(?:we|i)$/.test(textAt(words, approach.head)) || /^(?:an?|more|some|better)$/.test(textAt(words, end)));
}
/** What takes the place of a run that was denied: "not blocked by #1 but by #2". */
function readReplacement(passage, statement, denied) {
	const { words } = passage;
	const { phrase } = statement;
	let turn = denied.start;
	while (turn < denied.next + 2 && !/^(?:but|only|just|now)$/.test(textAt(words, turn))) turn = Math.max(turn, words[turn]?.close ?? 0) + 1;
	const start = skipLeadIns(words, /^(?:by|on)$/.test(textAt(words, turn + 1)) ? turn + 2 : turn + 1);
	if (turn >= denied.next + 2 || words[start]?.kind !== "reference" || words[start + 1]?.kind === "word") return null;
	const run = readRun(passage, start, phrase);
	const objects = {
		runs: [run],
		planIds: [],
		entries: [],
		next: run.next
	};
	record(passage, statement, objects);
	return objects;
}
// src/core/text/prose/followers.ts
/** How many words a bracket before the phrase, or an addition after it, may have. */
const LONGEST_ASIDE = 12;
function readFollower(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end, stance } = clause;
	const adjacent = subjects.adjacent(approach);
	const run = adjacent ?? (phrase.language ? null : subjects.antecedent(approach.head));
	if (stance !== "stated" && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	if (stance !== "stated" || scan.none === type) return;
	if (words.slice(sentenceStart(words, start), start).some(({ text }) => /^(?:whichever|whoever|whatever|whether|if|unless)$/.test(text))) return;
	if (!run) return readFollowerOfWords(scan, clause, type);
	if (run.ids.includes(findings.self) || scan.section?.topic === "children" || isRetracted(passage, end)) return;
	const rest = words.slice(end, sentenceEnd(words, end));
	const ordersOthers = (word, at) => /^(?:then|before|for|antes|avant|de|da|do)$/.test(word.text) && rest[at + 1]?.kind === "reference" && rest[at + 1].text !== findings.self;
	if (rest.some(ordersOthers) || phrase.language && words[end]?.kind === "reference") return;
	outcome.answered = true;
	const subject = approach.actor ? [approach.actor] : subjects.besides(run);
	const objects = readObjects(passage, {
		phrase,
		from: end,
		direct: {
			...run,
			end,
			next: end
		},
		wary: true,
		to: phrase.language ? end : end + LONGEST_ASIDE
	});
	if (record(passage, {
		phrase,
		subject,
		certainty: "unlikely",
		start,
		from: end,
		to: end,
		isDirect: adjacent !== null,
		isValue: false
	}, objects) && leadsLine(scan, run)) outcome.isLink = outcome.leadIsSubject = true;
}
/** "The schema split (#12) must land first", "These must land first:", and what other languages put before their verb. */
function readFollowerOfWords(scan, clause, type) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, approach, start, end } = clause;
	if (approach.actor) {
		if (has(written(passage, clauseStart$1(words, start), start), "self", phrase.language)) findings.relate([approach.actor], type, [findings.self]);
		return;
	}
	if (approach.own && !phrase.language) return;
	if (textAt(words, end) === ":" && end === words.length - 1) {
		outcome.introduces = {
			phrase,
			subject: subjects.line
		};
		return;
	}
	let from = clauseStart$1(words, start);
	if (textAt(words, from - 1) === ")") {
		const near = Math.max(0, from - LONGEST_ASIDE);
		const opening = words.slice(near, from).findIndex(({ close }) => close === from - 1);
		from = clauseStart$1(words, near + Math.max(0, opening));
	}
	const isAfter = textAt(words, end) === ":" || textAt(words, end) === "(";
	const objects = readObjects(passage, {
		phrase,
		from: isAfter ? end : from,
		direct: null,
		wary: true,
		to: isAfter ? end + LONGEST_ASIDE : start
	});
	const certainty = scan.isPart ? "unlikely" : "likely";
	if (isEmpty(objects) && !phrase.holds) return;
	record(passage, {
		phrase,
		subject: subjects.line,
		certainty,
		start,
		from,
		to: start,
		isDirect: false,
		isValue: false
	}, objects);
	outcome.answered ||= !isEmpty(objects);
}
// src/core/text/prose/sides.ts
/** Whether the clause's subject is this task, those who work on it, or left out. */
function isAboutTask({ terms, self }) {
	const [first = "", second = ""] = terms[0] === "the" ? terms.slice(1) : terms;
	if (first === "this") return self;
	if (/^(?:there|there's|makes)$/.test(first)) return terms.includes("no");
	if (/^(?:we|i|it|we'll|i'll|let's|best|better|ready|keep|keeping|leave|leaving|put|putting|marking|marked)$/.test(first)) return true;
	if (terms[0] === "the") return WORK_NOUNS.has(first) && second !== "of";
	return [
		AUXILIARIES,
		NEGATIONS,
		STARTS,
		PAUSES,
		OBLIGATIONS,
		WORK_NOUNS
	].some((set) => set.has(first));
}
/** In "Follows #12, and cannot start until it is merged", the references that "it" stands for. */
function antecedentOf(passage, at) {
	const { words } = passage;
	if (!/^(?:it|it's|that|that's|they|they're|those|both)$/.test(textAt(words, at))) return [];
	const from = Math.max(0, at - 40);
	const first = words.slice(from, at).findIndex(({ kind }) => kind === "reference");
	if (first < 0 || isClosed(words, from + first)) return [];
	const run = readRun(passage, from + first, null, at);
	return words.slice(run.next, at).some(({ kind }) => kind === "reference") ? [] : run.ids;
}
function sideOf(passage, from, to) {
	const { words, findings } = passage;
	const side = {
		terms: [],
		ids: [],
		planIds: [],
		self: false,
		leads: false,
		bare: true,
		points: false,
		past: false
	};
	for (let at = from; at < to; at++) {
		const word = words[at];
		const { text } = word;
		if (word.kind === "reference" || word.planId) {
			side.leads ||= side.bare && !side.self;
			const run = word.planId ? null : readRun(passage, at, null, to);
			if (word.planId) side.planIds.push(word.planId);
			else if (!isRetracted(passage, run.end) && !/^(?:alongside|like|unlike)$/.test(textAt(words, at - 1))) side.ids.push(...run.ids.filter((id) => id !== findings.self));
			side.self ||= run?.ids.includes(findings.self) ?? false;
			if (run) at = run.end - 1;
		} else if (word.close >= 0) {
			const isTitle = words[at - 1]?.kind === "reference" || words[at - 1]?.planId;
			const holdsReference = words[at + 1].kind === "reference" || words[at + 2]?.kind === "reference";
			const cites = word.close >= to - 1 && !side.terms.includes("can") && side.terms.some((term, index) => PRESENT.has(term) || term === "in" || index === 0 && term.endsWith("ing"));
			if (isTitle || cites || !holdsReference) at = word.close;
		} else if (word.kind === "word") {
			const next = words[at + 1];
			const isSelf = text === "this" && (next?.kind !== "word" || at + 1 === to || standsAlone$1(next));
			side.self ||= isSelf;
			side.bare &&= isSelf || isLeadIn(word) || JOINERS.has(text) || PLAN_STAGES.has(text);
			side.past ||= isPast(side.terms, text, words[at - 1]?.kind === "reference" || textAt(words, at - 1) === ")");
			side.terms.push(text);
		}
	}
	const isNamed = side.self || side.ids.length + side.planIds.length > 0;
	side.points = !isNamed && passage.line.text.endsWith(":") && side.terms.some((term) => /^(?:following|these)$/.test(term));
	side.bare &&= isNamed || side.points;
	return side;
}
/** Whether "this" before the word is the task, as in "this can" and "this issue" but not "this crash". */
function standsAlone$1({ text }) {
	return [
		ISSUE_NOUNS,
		WORK_NOUNS,
		AUXILIARIES,
		NEGATIONS,
		COMPLETIONS,
		STARTS,
		OBLIGATIONS,
		PAUSES,
		JOINERS
	].some((set) => set.has(text)) || /^(?:up|makes)$/.test(text);
}
/** "#83 landed" and "this started", but not "is merged", "to be done" or a bare "parked". */
function isPast(earlier, term, followsReference) {
	if (/^(?:was|were|had|did|didn't|wasn't|weren't|got|began|broke|went|came|became|took|couldn't)$/.test(term)) return true;
	if (!/[^e]ed$/.test(term) || earlier.some((word) => PRESENT.has(word) || MODALS.has(word))) return false;
	if (earlier.length === 0 && !followsReference) return !PAUSES.has(term) && !OBLIGATIONS.has(term) && !/^(?:scheduled|sequenced|unblocked)$/.test(term);
	return followsReference || /^(?:this|it|we|i)$/.test(earlier.at(-1) ?? "");
}
function isBoundary(words, at) {
	const { text, after } = words[at];
	if (text === ",") {
		const next = words[textAt(words, at + 1) === "and" ? at + 2 : at + 1];
		return !((next?.kind === "reference" || Boolean(next?.planId)) && words[at - 1]?.kind !== "word" || Boolean(next?.planId) && Boolean(words[at - 1]?.planId)) || words[at - 1]?.kind === "reference" && /^(?:can|must|should|needs|has|is|will)$/.test(textAt(words, at + 2)) && textAt(words, at - 2) !== ",";
	}
	return text === "and" && /^(?:before|after)$/.test(textAt(words, at + 1)) || SENTENCE_ENDS.has(text) || DASHES.has(text) && after !== null || /^(?::|but|so|because|since|which|otherwise|see)$/.test(text);
}
function clauseStart(words, end) {
	let depth = 0;
	for (let at = end - 1; at >= 0; at--) {
		const { text } = words[at];
		const isBracket = text === "(" || text === "[";
		if (text === ")" || text === "]") depth++;
		else if (isBracket && depth > 0) depth--;
		else if (isBracket || depth === 0 && isBoundary(words, at)) return at + 1;
		if (at < end - 40) return at;
	}
	return 0;
}
function clauseEnd(words, from) {
	const limit = Math.min(words.length, from + 40);
	for (let at = from; at < limit; at++) if (words[at].close >= 0) at = words[at].close;
	else if (/^[)\]]$/.test(textAt(words, at)) || isBoundary(words, at)) return at;
	return limit;
}
// src/core/text/prose/sequence.ts
/** By its main word. `before` and `after` are the other words of one such as "as soon as". */
const CONJUNCTIONS = /* @__PURE__ */ new Map([
	["after", { is: "after" }],
	["once", { is: "once" }],
	["when", { is: "once" }],
	["assuming", { is: "once" }],
	["soon", {
		is: "once",
		before: "as",
		after: "as"
	}],
	["until", { is: "until" }],
	["till", { is: "until" }],
	["before", { is: "before" }],
	["prior", {
		is: "before",
		after: "to"
	}],
	["ahead", {
		is: "before",
		after: "of"
	}],
	["order", {
		is: "before",
		before: "in",
		after: "to"
	}],
	["so", { is: "so" }],
	["without", { is: "without" }]
]);
/** "Leave this until…", but not "leave this open until…". */
const PUTS_OFF = /^(?:please |let's |best to |we (?:can|should) |i'll )?(?:leave|save|skip|shelve|ignore) (?:this|it)(?: one| issue| task| pr)?(?: alone| aside)?$/;
/** Records the links that a line states as an order of events. */
function readSequences({ passage, subjects, outcome, isPart }) {
	const { words, line, phrases } = passage;
	if (!line.text.endsWith(":") && !words.some((word) => word.kind === "reference" || word.planId)) return;
	let previous = null;
	for (let at = 0; at < words.length; at++) {
		const word = words[at];
		if (word.close >= 0 && /^["']$/.test(word.text)) at = word.close;
		const sequence = sequenceAt(passage, at);
		if (!sequence) continue;
		const goesOn = sequence.event.bare && /^(?:,|and)$/.test(textAt(words, at - 1)) && /^(?:before|after)$/.test(word.text);
		if (previous && goesOn && at === previous.end + 1) Object.assign(sequence, {
			main: previous.main,
			isNegated: previous.isNegated
		});
		else if (!statesOrder(passage, sequence)) continue;
		previous = sequence;
		recordOrder(passage, sequence, subjects.line, !isPart);
		const { main, event, start } = sequence;
		outcome.leadIsSubject ||= main.leads && start <= 1 && start < at && event.ids.length > 0 && !event.self;
		const [earlier, later] = inOrder(sequence);
		if (earlier.points && (later.self || later.ids.length === 0 && isAboutTask(later))) outcome.introduces ??= {
			phrase: phraseNamed(phrases, "dependencies"),
			subject: subjects.line,
			isPart
		};
	}
}
function inOrder({ conjunction, main, event, isNegated }) {
	return conjunction === "so" || conjunction === "before" && !isNegated ? [main, event] : [event, main];
}
function sequenceAt(passage, index) {
	const { words, part } = passage;
	const entry = CONJUNCTIONS.get(textAt(words, index));
	if (!entry || words[index].after === "hyphen" || words[index + 1]?.after === "hyphen") return null;
	if (entry.before && textAt(words, index - 1) !== entry.before) return null;
	if (entry.after && textAt(words, index + 1) !== entry.after) return null;
	const at = entry.before ? index - 1 : index;
	if (/^(?:or|like|as|than|even)$/.test(textAt(words, at - 1)) || textAt(words, index + 1) === "or") return null;
	const from = entry.after || textAt(words, index + 1) === (entry.is === "so" ? "that" : ":") ? index + 2 : index + 1;
	let start = clauseStart(words, entry.is === "so" && textAt(words, at - 1) === "," ? at - 1 : at);
	if (textAt(words, start) === "this") {
		const joinsCan = (step) => /^can(?:not|'t)?$/.test(textAt(words, start + step + 1));
		start += 1 + words.slice(start, at).findLastIndex(({ text }, step) => text === "and" && joinsCan(step));
	}
	if (part === "comment" && start > 0 || textAt(words, sentenceEnd(words, at)) === "?") return null;
	const isFronted = words.slice(start, at).every(({ text }) => /^(?:and|only|then|right|note|not)$/.test(text));
	const [eventEnd, mainStart, mainEnd] = isFronted ? frontedBounds(words, from) : [
		clauseEnd(words, from),
		start,
		at
	];
	const sentence = words.slice(Math.max(0, start - 3), Math.max(eventEnd, mainEnd));
	const opening = words.slice(start, at).map(({ text }) => text);
	const isPurpose = !passage.pullRequest && passage.ordinal + start === 0 && /\bfollow ?up\b/.test(opening.join(" ")) && !opening.some((text) => FINITE_VERBS.has(text) || MODALS.has(text)) || (opening.at(-1) === "for" || opening.join() === "todo") && !STARTS.has(opening[0]) && passage.ordinal <= 2;
	if (!isPurpose && sentence.some(({ text }) => SIDE_ISSUES.has(text))) return null;
	const event = sideOf(passage, from, eventEnd);
	const main = sideOf(passage, isPurpose ? at : mainStart, mainEnd);
	if (event.past || main.past || main.terms.some((term) => HEDGES.has(term) && term !== "possible")) return null;
	const isNegated = main.terms.some((term) => NEGATIONS.has(term)) || isFronted && textAt(words, at - 1) === "not";
	if (event.ids.length === 0 && event.terms.length <= 4 && completes(event) && entry.is === "until") event.ids = antecedentOf(passage, from);
	if (entry.is === "without" && textAt(words, from).endsWith("ing") && !isLeadIn(words[from])) return null;
	return {
		conjunction: entry.is,
		at,
		start,
		end: eventEnd,
		event,
		main,
		isNegated
	};
}
/** Where the first clause of "Once #12 lands, we can…" ends, and where the second starts and ends. The comma may be missing. */
function frontedBounds(words, from) {
	const end = clauseEnd(words, from);
	for (let at = from + 1; at < end; at++) {
		const text = textAt(words, at);
		if (/^(?:we|i|we'll|i'll|let's)$/.test(text) || text === "this" && COMPLETIONS.has(textAt(words, at - 1))) return [
			at,
			at,
			end
		];
	}
	return textAt(words, end) === "," && !CONJUNCTIONS.has(textAt(words, end + 1)) ? [
		end,
		end + 1,
		clauseEnd(words, end + 1)
	] : [
		end,
		end,
		end
	];
}
function statesOrder(passage, sequence) {
	const { conjunction, main, event, isNegated } = sequence;
	if (conjunction === "without") return isUnable(main) && event.terms.length <= 5 && waitsUntil(main, true);
	if (conjunction === "until" || conjunction === "before" && isNegated) return waitsUntil(main, isNegated) || completes(event) && isStuck(passage, main);
	if (isNegated) return false;
	if (main.terms.length + main.ids.length + main.planIds.length === 0) return standsAlone(passage, sequence);
	if (conjunction === "so") return event.terms.includes("can") && event.ids.length > 0 && main.ids.length === 0 && precedes(main, event);
	if (conjunction === "before") return precedes(main, event);
	return (main.planIds.length === 0 || main.self) && follows(passage, sequence);
}
function recordOrder(passage, sequence, lineSubject, bindsNames) {
	const { words, findings, line, part } = passage;
	const { at, start } = sequence;
	const mark = textAt(words, start - 1);
	const owner = mark !== "," && !SENTENCE_ENDS.has(mark) && words[start - 1]?.kind === "mark" ? words[start - 2] : void 0;
	const subject = owner?.kind === "reference" ? [owner.text] : lineSubject;
	const [earlier, later] = inOrder(sequence);
	const namesOthers = (side) => !side.self && side.ids.length + side.planIds.length > 0;
	const type = namesOthers(earlier) ? "blockedBy" : "blocks";
	const [actor, others] = type === "blockedBy" ? [later, earlier] : [earlier, later];
	if (!namesOthers(others) || namesOthers(actor) && actor.ids.length === 0) return;
	const who = actor.self ? null : actor.ids.length > 0 ? actor.ids : subject;
	findings.relate(who, type, others.ids, "inferred");
	for (const { text, firm } of findings.isOwn(who) && bindsNames ? others.planIds : []) {
		const binding = firm && type === "blockedBy" && line.checked !== true && part !== "comment";
		findings.name({
			type,
			name: {
				kind: "id",
				text
			},
			line: sentenceAround(passage, at),
			binding
		});
	}
}
/** "Cannot start until…", "parked until…", but neither "use a stub until…" nor "no need to wait until…". */
function waitsUntil(main, isNegated) {
	const { terms } = main;
	if (terms.length === 0) return isNegated;
	if (PUTS_OFF.test(terms.join(" "))) return true;
	if (!isAboutTask(main) && !main.leads) return false;
	if (terms.some((term) => PAUSES.has(term))) return !isNegated;
	return isNegated && terms.some((term) => STARTS.has(term)) && !terms.some((term) => OBLIGATIONS.has(term) && term !== "must" && term !== "should");
}
function isUnable({ terms }) {
	return /\b(?:can't|cant|cannot|won't|don't|shouldn't|unable|(?:can|will|do|should|must) not|(?:not|isn't) (?:be )?(?:possible|able|feasible|doable))\b/.test(terms.join(" "));
}
/** Whether the clause says that something cannot be done: "can't be tested", and a pull request's "CI will fail". */
function isStuck({ pullRequest }, main) {
	if (main.terms.some((term) => PAUSES.has(term) || /^(?:need|have|close|closed)$/.test(term))) return false;
	if (pullRequest && main.terms.some((term) => /^(?:fails?|failing|red|pass|compile)$/.test(term))) return true;
	const isUndone = main.terms.at(-2) === "be" && STARTS.has(main.terms.at(-1));
	return isUnable(main) && (isAboutTask(main) || isUndone);
}
function completes({ terms }) {
	return terms.some((term, index) => COMPLETIONS.has(term) && (term !== "in" || PRESENT.has(terms[index - 1] ?? "")));
}
/** With no main clause: "(after #12 lands)", "Order: after #12", and "After #12" as a line. */
function standsAlone({ words, line, part }, { conjunction, event, at, end }) {
	if (conjunction === "so" || event.self) return false;
	if (conjunction !== "before" && completes(event)) return event.terms.slice(-2).some((term) => COMPLETIONS.has(term));
	if (conjunction === "once" || !event.bare || line.heading > 0 || line.text.endsWith(":")) return false;
	if (part === "title") return conjunction === "after" && at === 1 && words[0].close > 0;
	if (conjunction === "after" && textAt(words, at - 1) === "(" && line.opens === "item") return words.slice(0, Math.min(at, 40)).some(({ kind }) => kind === "reference");
	const start = sentenceStart(words, at);
	if (textAt(words, start + 1) === ":" && start < at) return /^(?:order|ordering|sequence|sequencing|timing|when|schedule)$/.test(textAt(words, start)) || conjunction === "after" && NOTICES.has(textAt(words, start));
	return conjunction === "after" && at === 0 && (end >= words.length - 1 || textAt(words, end + 1) === "before");
}
/** "… after #12", "once #12 lands, …". */
function follows(passage, { conjunction, main, event }) {
	const { line, ordinal, pullRequest, part, isDigression } = passage;
	const isCompleted = completes(event) || event.leads && /^(?:is|are|has|does)$/.test(event.terms.join(" "));
	if (!isCompleted && conjunction !== "after") return false;
	if (main.terms.some((term) => /^closed?$/.test(term))) return false;
	const starts = main.terms.some((term) => STARTS.has(term) || PAUSES.has(term)) || /\b(?:get to|look at|look into|return to|back to|take) (?:this|it)\b/.test(main.terms.join(" "));
	const isModal = main.terms.some((term) => MODALS.has(term));
	if (main.ids.length > 0 && !main.self) {
		const mayStart = isModal || main.terms.some((term) => /^(?:unblocked|comes|goes)$/.test(term));
		return main.bare ? event.bare : starts && mayStart && (main.leads || event.self);
	}
	if (starts && isAboutTask(main)) return isCompleted || event.bare || isModal && event.terms.length <= 4;
	if (isCompleted && /\bonly (?:makes sense|relevant|useful|worth)\b/.test(main.terms.join(" "))) return true;
	if (!isCompleted || pullRequest || isDigression || part === "comment" || line.depth > 1 || ordinal > 2) return false;
	return main.terms.some((term) => MODALS.has(term) && term !== "will") || isImperative(main.terms);
}
/** A clause with neither a subject nor a finite verb. */
function isImperative(terms) {
	const [first = ""] = terms.filter((term) => !/^(?:just|then|simply)$/.test(term));
	return !/^(?:the|an?|it|this|that|there|we|i|you|they|all|every|my|our)$|[^s]s$|ing$|ed$|ly$/.test(first) && (terms.length > 1 || WORK_NOUNS.has(first) || /^(?:remove|delete|drop|update|rename|use)$/.test(first)) && !terms.some((term) => FINITE_VERBS.has(term) || /^(?:are|fails|breaks|crashes|happens)$/.test(term));
}
/** "… before #12", "before we can start, …". */
function precedes(main, event) {
	const has = (pattern) => main.terms.some((term) => pattern.test(term));
	const obliges = main.terms.some((term) => OBLIGATIONS.has(term));
	const fixes = /^(?:fix|resolve|close)$/.test(main.terms[0] ?? "");
	const commands = fixes || STARTS.has(main.terms[0] ?? "") || /^(?:please|make|ensure|let's)$/.test(main.terms[0] ?? "");
	const acts = fixes || main.terms.some((term) => STARTS.has(term)) || completes(main);
	const eventStarts = event.terms.some((term) => STARTS.has(term)) || completes(event) || event.terms.join(" ").startsWith("we can ");
	if (main.bare && main.ids.length > 0) return event.bare;
	if (main.points || main.ids.length + main.planIds.length > 0 && !main.self) return (has(/^(?:needs?|needed|requires?|required)$/) && !has(/^(?:read|see|check|look)$/) || acts && (obliges || commands)) && !(has(/^(?:that|which)$/) && main.leads && !event.self) && (event.bare || eventStarts && (event.ids.length > 0 || event.terms[0] === "you" || isAboutTask(event)));
	if (eventStarts && event.terms.includes("can")) return obliges || acts;
	if (!isAboutTask(main) || !(obliges || commands)) return false;
	return eventStarts || event.bare && (acts || has(/^(?:needed|required|this)$/));
}
// src/core/text/prose/subjects.ts
/** Some other issue, which the text does not number. */
const UNNAMED = [];
/** Follows who a line is talking about, from left to right. */
var Subjects = class {
	#passage;
	/** The subject of the whole line: that of its list item, table row or section. */
	#line;
	/** The subject of the sentence so far. One that was named in brackets counts only up to the word at `#until`. */
	#sentence = null;
	#until = 1e400;
	/** What "it" would mean. */
	#earlier = null;
	/** The latest run, and whether a phrase or a closing keyword took it as its object. */
	#last = null;
	#previous = null;
	constructor(passage, subject) {
		this.#passage = passage;
		this.#line = subject;
	}
	get hasPhrase() {
		return this.#previous !== null;
	}
	get line() {
		return this.#line;
	}
	endSentence() {
		this.#earlier = this.#sentence;
		this.#sentence = this.#previous = null;
	}
	/** Notes references that no phrase has taken. */
	mention(run) {
		const { words, line } = this.#passage;
		const taken = isClosed(words, run.start);
		this.#last = {
			run,
			taken
		};
		if (taken || run.ids.length === 0) return;
		let at = run.start - 1;
		while (at > run.start - 4 && (ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at) === "both")) at--;
		const before = words[at];
		if (before && before.close >= 0) {
			if (line.opens === "item" && before.close === run.end && !this.#previous) this.#line ??= run.ids;
			else if (!this.#sentence) [this.#sentence, this.#until] = [run.ids, at === 0 ? 1e400 : before.close];
		} else if (before?.kind !== "word" || /^(?:because|since|but|while|whereas|that|so)$/.test(before.text)) {
			if (!this.#sentence || this.#until < run.start || words[run.next]?.kind === "word") this.#sentence = run.ids;
			this.#until = 1e400;
		}
	}
	/** Notes a phrase, and the references that it took. */
	take(subject, stance, match, run) {
		const { words, phrases } = this.#passage;
		this.#previous = {
			subject,
			stance
		};
		if (!run) return;
		this.#last = {
			run,
			taken: true
		};
		if ((DASHES.has(textAt(words, run.next)) || textAt(words, run.next) === ":") && (match.phrase.topic === "related" || !phraseAt(phrases, words, run.next + 1))) [this.#sentence, this.#until] = [UNNAMED, 1e400];
	}
	/** "Not blocked by #1 or dependent on #2" denies both. */
	stanceOf({ head, stance }, match) {
		const joiner = head === match.start - 1 ? textAt(this.#passage.words, head) : "";
		const carried = this.#previous?.stance;
		if (joiner === "or" && carried) return carried;
		return joiner === "and" && carried === "past" && /ed$|ing$/.test(textAt(this.#passage.words, match.start)) ? carried : stance;
	}
	/** The references that stand straight before the phrase as its subject, if any do. */
	adjacent({ head }) {
		const last = this.#last;
		return last && !last.taken && head >= last.run.end - 1 && head < last.run.next ? last.run : null;
	}
	/** The references that a pronoun at `at` stands for: "#12, which must land first". */
	antecedent(at) {
		const run = this.#last?.taken && this.#previous?.subject ? null : this.#last?.run;
		const isPronoun = /^(?:which|that|those|they|them|both)$/.test(textAt(this.#passage.words, at));
		return run && isPronoun && at >= run.end && at < run.next + 16 ? run : null;
	}
	/** Whether the word at `at` comes straight after the references that a phrase took. */
	followsObject(at) {
		const last = this.#last;
		return last !== null && last.taken && this.#previous !== null && at >= last.run.end && at <= last.run.next;
	}
	/** The subject that the line has, leaving `run` aside. */
	besides(run) {
		return this.#line?.[0] === run.ids[0] ? null : this.#line;
	}
	subjectOf(approach, match, labelled) {
		const { words } = this.#passage;
		const { head } = approach;
		if (approach.own) return null;
		if (this.#isNumbering(this.adjacent(approach))) return UNNAMED;
		if (labelled && !this.adjacent(approach)) return this.#line ?? (this.#sentence === UNNAMED ? null : this.#defaultSubject(match));
		const text = textAt(words, head);
		const last = this.#last;
		const touches = (index) => last !== null && index >= last.run.end - 1 && index < last.run.next;
		if (last && /^(?:which|that|who)$/.test(text)) {
			if (touches(head - (/^[-—,(]$/.test(textAt(words, head - 1)) ? 2 : 1)) || text === "that" && words[head - 1]?.kind !== "word") return last.run.ids;
		}
		if (text === "which" && this.#passage.isDigression) return UNNAMED;
		if (last && touches(head)) {
			if (!(head === match.start - 1 && (last.taken || words[match.start].capital))) return last.run.ids;
		}
		if (last && !last.taken && text === "(" && touches(head - 1)) return last.run.ids;
		if (this.#isAnother(head, match)) return UNNAMED;
		if (text === "it" || textAt(words, head + 1) === "it's") return this.#defaultSubject(match) ?? this.#earlier;
		if (this.#previous && /^(?:and|but|or|,)$/.test(text) && this.#sentence !== UNNAMED) return this.#previous.subject;
		return this.#defaultSubject(match);
	}
	#isNumbering(run) {
		const { words } = this.#passage;
		const noun = run && words[run.start].form === "short" ? words[run.start - 1] : void 0;
		if (noun?.kind !== "word" || !noun.capital || !/^[a-z]+$/.test(noun.text) || run.ids.length === 0) return false;
		return run.ids.every((id) => id.split("#")[1].length <= 2) && ![
			ISSUE_NOUNS,
			LEAD_INS,
			AUXILIARIES,
			CLAUSE_OPENERS,
			JOINERS,
			NOTICES
		].some((set) => set.has(noun.text));
	}
	#defaultSubject(match) {
		return (match.start < this.#until ? this.#sentence : null) ?? this.#line;
	}
	/** "That issue", "the other PR", "they". */
	#isAnother(head, match) {
		const { words } = this.#passage;
		const text = textAt(words, head);
		if (/^(?:they|those|latter|others)$/.test(text)) return true;
		if (text === "that" && textAt(words, head + 1) === "one" && head + 1 < match.start) return true;
		const before = textAt(words, head - 1);
		return (OTHERS.has(before) || before === "up" && textAt(words, head - 2) === "follow") && ISSUE_NOUNS.has(text);
	}
};
// src/core/text/prose/sentences.ts
/** Reads every phrase of a line with its subject and its references. */
function readSentences(passage, setting) {
	const { words, phrases } = passage;
	const outcome = {
		introduces: null,
		startsWithPhrase: false,
		isLink: false,
		answered: false,
		statesBlocking: false,
		leadIsSubject: false
	};
	const subjects = new Subjects(passage, setting.subject);
	const scan = {
		...setting,
		passage,
		subjects,
		outcome,
		previous: null
	};
	for (let at = scan.first; at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const clause = match && toClause(scan, match);
		if (clause && (passage.part !== "comment" || opensComment(scan, clause))) at = readClause(scan, clause);
		else if (word.kind === "reference") {
			const run = readRun(passage, at, null);
			subjects.mention(run);
			if (textAt(words, run.next) === "→") readArrow(passage, run);
			at = run.end;
		} else if (isQuotation(words, at)) at = word.close + 1;
		else {
			if (SENTENCE_ENDS.has(word.text)) {
				subjects.endSentence();
				scan.previous = null;
			}
			at++;
		}
	}
	if (scan.none !== "blockedBy" || words.some(({ text }) => text === "before")) readSequences(scan);
	return outcome;
}
function isQuotation(words, at) {
	const { text, close } = words[at];
	return close >= 0 && (text === "\"" || text === "'");
}
/** "#2 → #3" in a parent's body. */
function readArrow(passage, run) {
	const next = skipLeadIns(passage.words, run.next + 1);
	if (passage.words[next]?.kind === "reference") passage.findings.arrow(run.ids, readRun(passage, next, null).ids);
}
/** Acts on one clause, and gives the index at which to read on. */
function readClause(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words } = passage;
	const { phrase, end, approach, subject, stance } = clause;
	outcome.startsWithPhrase ||= opensLine(scan, approach) || passage.part === "comment";
	let run = null;
	let next = end;
	if (isField(phrase.topic)) readFieldClause(scan, clause, phrase.topic);
	else if (phrase.follows) readFollower(scan, clause, phrase.topic);
	else {
		const certainty = certaintyOf(scan, clause);
		const meant = approach.own && words[end]?.kind !== "word" ? subjects.antecedent(approach.head - 1) : null;
		const direct = runAfter(passage, clause) ?? (meant && {
			...meant,
			end,
			next: end
		});
		if (!direct && saysNone(words, end)) {
			outcome.answered = true;
			if (!phrase.dates) scan.none = phrase.topic;
		} else if (direct || !readWithoutObjects(scan, clause)) {
			const objects = readClauseObjects(scan, clause, direct, certainty);
			run = objects.runs.at(-1) ?? null;
			next = Math.max(objects.next, run?.next ?? 0);
			outcome.answered ||= !isEmpty(objects);
			outcome.leadIsSubject ||= !isEmpty(objects) && leadsLine(scan, subjects.adjacent(approach));
			if (phrase.tail.length > 0) next = Math.max(next, matchSlots(phrase.tail, words, tailStart(words, phrase, end)));
		}
		scan.previous = certainty;
	}
	outcome.statesBlocking ||= outcome.answered && isBlocking(phrase.topic);
	subjects.take(subject, stance, clause, run);
	return next;
}
/** Reads a phrase whose object is this issue or the list below it. Returns false for any other phrase. */
function readWithoutObjects(scan, clause) {
	const { passage, subjects, outcome } = scan;
	const { words, findings } = passage;
	const { phrase, end, subject, stance, approach } = clause;
	const adjacent = subjects.adjacent(approach);
	const isAdjective = words[clause.start].after === "hyphen" && words[end]?.kind === "word";
	if (stance !== "stated" && !isAdjective && leadsLine(scan, adjacent)) outcome.leadIsSubject = true;
	const isSelf = phrase.language ? has(written(passage, end, end + 5), "self", phrase.language) : namesSelf(words, end, !adjacent);
	if (subject && isSelf) {
		if (stance === "stated" && isLinkType(phrase.topic) && findings.relate(subject, phrase.topic, [findings.self])) outcome.leadIsSubject = outcome.answered = true;
		return true;
	}
	const rest = skipLeadIns(words, end);
	const points = isBlocking(phrase.topic) && words.length <= rest + 4 && words.slice(end, rest).some(({ text }) => text === "following" || text === "these") && words.slice(rest, -1).every(({ kind }) => kind === "word");
	const dangles = rest >= words.length || words.at(-1).text === ":" && (points || rest === words.length - 1);
	const isLabel = rest < words.length || phrase.use !== "state" && (clause.labelled || phrase.use === "verb" && !(phrase.language && phrase.holds));
	if (!dangles || adjacent || phrase.tail.length > 0 || !isLabel) return false;
	outcome.introduces = {
		phrase: stance === "stated" ? phrase : null,
		subject,
		isPart: certaintyOf(scan, clause) === "unlikely"
	};
	return true;
}
/** "Priority: high", "Size (estimated): M", "Deferred until 2031-03-01". */
function readFieldClause(scan, clause, field) {
	const { passage, outcome } = scan;
	const { words, line, findings } = passage;
	if (clause.stance !== "stated" || !findings.isOwn(clause.subject)) return;
	if (clause.labelled) {
		const noteEnd = words[clause.end]?.close ?? -1;
		const hasNote = noteEnd >= 0 && textAt(words, noteEnd + 1) === ":";
		if (valueStart(words, clause.end) >= words.length) outcome.introduces = {
			phrase: clause.phrase,
			subject: null
		};
		else readField(passage, field, hasNote ? noteEnd + 1 : clause.end);
		return;
	}
	const dated = typeof dateAt(passage, clause.end) === "number";
	const statusLine = textAt(words, scan.first) === "status" && clause.start === scan.first + 2;
	if (clause.start !== scan.first && !statusLine) return;
	if (dated || line.depth === 0) readField(passage, field, clause.end);
}
// src/core/text/sections/entry.ts
/** The note that makes one of the related issues a blocker: "- #12 (prerequisite)". */
const BLOCKER_NOTE = /(?:\(| [-–—] )(?:blocker|prerequisite|dependency|(?:must|needs to) (?:land|be (?:merged|done|completed)) first)\)?\.?$/i;
/** A planning tool lists an epic's tasks by their files: "003.md - Screen (depends: 002)". */
const TASK_FILE = /^\d{1,9}\.md\b/;
function newSection(phrase, owner, subject = owner) {
	return {
		phrase,
		owner,
		subject,
		isPart: false,
		depth: 0,
		isFormField: false,
		lines: 0,
		listed: false
	};
}
/** Reads the phrases in one line of a section, and then takes what is left as an object of the section's phrase. */
function readEntry(passage, section) {
	const { words, line } = passage;
	const { phrase } = section;
	if (isBlocking(phrase?.topic)) markBareNumber(passage);
	const first = firstWord(words);
	const start = leadStart(passage, first);
	const lead = start < 0 ? null : readRun(passage, start, phrase);
	const none = phrase !== null && (saysNone(words, first) || first > 0 && saysNone(words, 0));
	readClosing(passage);
	if (passage.part === "comment") readLift(passage);
	const trailing = !lead && phrase?.topic === "children" && line.opens === "item" ? trailingReference(passage) : -1;
	const listed = trailing < 0 ? section.subject : [words[trailing].text];
	const setting = {
		subject: lead && isEntryFor(passage, lead) ? lead.ids : TASK_FILE.test(line.text) ? [] : listed,
		section: phrase,
		first: lead && phrase ? lead.start : first,
		none: none && !phrase.dates ? phrase.topic : null,
		isPart: section.isPart
	};
	const entry = Object.assign(readSentences(passage, setting), { lead });
	if (none) section.phrase = line.opens === "item" && section.lines > 0 ? phrase : null;
	else if (phrase) readUnder(passage, section, phrase, entry);
	if (phrase && trailing >= 0 && !none) entry.isLink = passage.findings.relate(section.owner, "children", listed);
	if (line.opens === "item") section.depth ||= line.depth;
	section.lines++;
	section.listed ||= line.opens === "item";
	return entry;
}
/** Whether the whole line is about the references that start it, and not only its first sentence. */
function isEntryFor({ line, words }, lead) {
	const next = words[lead.next];
	if (lead.ids.length === 0 || textAt(words, lead.start - 1) === "epic") return false;
	return line.opens === "item" || next?.kind !== "word" || next.capital;
}
function readUnder(passage, section, phrase, entry) {
	const { findings, line, words } = passage;
	const { lead } = entry;
	const own = findings.isOwn(section.owner);
	if (isField(phrase.topic)) {
		if (own && line.checked !== false && !entry.startsWithPhrase) readField(passage, phrase.topic, 0);
		if (line.checked !== false) section.phrase = null;
	} else if (phrase.topic === "related" && line.opens === "item" && BLOCKER_NOTE.test(line.text.slice(-60))) {
		const [reference, other] = words.filter(({ kind }) => kind === "reference");
		if (reference && !other) findings.relate(section.owner, "blockedBy", [reference.text], "inferred");
		if (lead) findings.relate(section.owner, "related", lead.ids);
	} else if (lead) {
		if (entry.leadIsSubject && phrase.topic !== "children" || isRemark(passage, section, lead)) return;
		if (isBlocking(phrase.topic) && ordersChildren(passage, lead)) return;
		readItem(passage, section, phrase, entry);
	} else if (section.isFormField && takesNumbers(passage, phrase) && bareNumbers(passage, 0)?.end === words.length) findings.relate(section.owner, phrase.topic, bareNumbers(passage, 0).ids);
	else if (listsObject(passage, section, phrase, entry)) readItem(passage, section, phrase, entry);
}
/** Reads a line as the object of its section's phrase. */
function readItem(passage, section, phrase, entry) {
	const { words, line } = passage;
	const { lead } = entry;
	const from = lead ? 0 : repeatedPhrase(passage, phrase)?.end ?? firstWord(words);
	const search = {
		phrase,
		from,
		direct: lead,
		wary: phrase.topic === "parent",
		titled: !lead && isTitled(passage)
	};
	const objects = lead && !isBlocking(phrase.topic) ? {
		runs: [lead],
		planIds: [],
		entries: [],
		next: lead.next
	} : readObjects(passage, search);
	if (objects.planIds.length > 1 && textAt(words, objects.planIds[0] + 1) === "→") return;
	const isNote = section.depth > 0 && line.depth > section.depth;
	const certainty = section.isPart || section.subject !== section.owner ? "unlikely" : isNote ? "likely" : "sure";
	const to = line.opens === "item" ? words.length : sentenceEnd(words, from);
	entry.isLink = record(passage, {
		phrase,
		subject: section.owner,
		certainty,
		start: from,
		from,
		to,
		isDirect: lead !== null,
		isValue: true
	}, objects) && idsOf(objects).length > 0 || entry.isLink;
}
/** The verb with which an item under "Blockers" says so again: "Need production credentials". */
function repeatedPhrase({ words, phrases }, section) {
	const match = section.holds ? phraseAt(phrases, words, firstWord(words)) : null;
	return match?.phrase.topic === section.topic && match.phrase.use !== "noun" && !match.phrase.follows ? match : null;
}
/** An item that says something else of an issue than that it is needed: "Shares a file with #12", "Bump the linter to 9 (#12)". */
function isAside({ words }) {
	const [first, second] = [textAt(words, 0), textAt(words, 1)];
	if (PAST.has(first) && first !== "after" && first !== "once") return true;
	if (/^(?:bump|update|upgrade|pin)/.test(first)) return words.some(({ kind, text }) => kind === "word" && /^v?\d/.test(text));
	return /[^s]s$|ed$/.test(first) && (/^(?:an?|the|best|with)$/.test(second) || first.endsWith("ed") && PREPOSITIONS.has(second) || first === "benefits") && words.some(({ kind }) => kind === "reference") && !NEEDING.has(first) && !ISSUE_NOUNS.has(first);
}
function isTitled(passage) {
	const at = trailingReference(passage);
	return passage.line.opens === "item" && at > 0 && /^[-—(]$/.test(textAt(passage.words, at - 1));
}
/** "- 454 (the schema)" among blockers. "- 2 new packages" counts something. */
function markBareNumber({ words, line, place }) {
	const [number, next] = words;
	if (line.opens !== "item" || number?.kind !== "word" || !/^[1-9]\d{0,8}$/.test(number.text)) return;
	if (next && !(next.after && /^[-—(]$/.test(next.text))) return;
	Object.assign(number, {
		kind: "reference",
		text: `${place.repo}#${number.text}`,
		form: "bare"
	});
}
/** "#1 → #2" under an epic's "Dependencies" is the order of its children. */
function ordersChildren({ words, findings }, lead) {
	return textAt(words, lead.next) === "→" && findings.reading.links.children.includes(lead.ids[0] ?? "");
}
/** Prose that happens to start with a reference, after the section has given its list. */
function isRemark({ words, line }, section, lead) {
	const next = words[lead.next];
	if (next?.kind !== "word" || next.capital || JOINERS.has(next.text)) return false;
	const denial = words.slice(lead.next, lead.next + 3).map((word) => word.text);
	if (/^(?:is|are) (?:unrelated|independent|related|only related|not needed|not required)/.test(denial.join(" "))) return section.phrase?.topic === "blockedBy";
	const tells = FINITE_VERBS.has(next.text) && next.text !== "must";
	const underEntry = section.subject !== section.owner && isBlocking(section.phrase?.topic);
	if (line.opens === "item") return underEntry && tells;
	return section.lines > 0 && (section.listed || line.opens === "paragraph" && tells);
}
function takesNumbers({ words }, phrase) {
	if (phrase.weak && phrase.topic === "children") return false;
	return !phrase.dates || !words.some(({ text }) => /^20\d\d$/.test(text));
}
/** Whether a line that starts with no reference is still an entry of its section, and not a sentence of its own. */
function listsObject(passage, section, phrase, entry) {
	const { words, line } = passage;
	if (!isBlocking(phrase.topic) && !(phrase.topic === "parent" && section.lines === 0)) return false;
	const isTaken = entry.startsWithPhrase && !(textAt(words, 0) === "related" && isTitled(passage)) && !repeatedPhrase(passage, phrase);
	if (entry.statesBlocking || isTaken || entry.introduces || section.subject !== section.owner) return false;
	if (words.length === 0 || line.text.endsWith(":") || line.heading > 0 || line.quote) return false;
	if (isAside(passage)) return false;
	const opening = textAt(words, 0);
	if (NEGATIONS.has(opening) && !(phrase.holds && opening === "no")) return false;
	if (/^(?:i|i've|i'm)$/.test(opening)) return false;
	return line.opens === "item" || section.lines === 0 || !section.listed && line.opens === null;
}
// src/core/text/sections/title.ts
const LONGEST_TITLE = 24;
/** The phrase that makes up the whole line, but for words that change nothing: "🔗 Hard dependencies (issues):". */
function titleOf({ words, phrases, line, pullRequest }, isKey = false) {
	if (words.length > LONGEST_TITLE || line.text.startsWith("/")) return null;
	let found = null;
	let joined = false;
	let holds = true;
	for (let at = firstWord(words); at < words.length;) {
		const word = words[at];
		const match = phraseAt(phrases, words, at);
		const isNoun = ISSUE_NOUNS.has(word.text) && match?.end === at + 1 && found !== null;
		const lacksSubject = match?.phrase.follows && (line.heading === 0 || at > 0 || words.at(-1).text !== "first");
		if (match && !isNoun && match.phrase.use !== "item" && !lacksSubject && match.phrase.tail.length === 0) {
			const { phrase } = match;
			if (phrase.topic === "stackedOn" && !pullRequest) return null;
			if (found?.topic === "status" && phrase.language && !line.text.endsWith(":")) return null;
			const isLabel = isKey || line.heading > 0 || line.text.endsWith(":");
			if (phrase.use === "state" && (phrase.holds !== "plainly" || !isLabel)) return null;
			holds &&= phrase.holds !== void 0;
			if (found && found.topic !== phrase.topic && (joined || isBlocking(found.topic))) return isBlocking(found.topic) || isBlocking(phrase.topic) ? "mixed" : found;
			if (!found || found.weak || found.topic !== phrase.topic) found = phrase;
			at = match.end;
		} else if (word.close >= 0 && found) {
			if (words.slice(at + 1, word.close).some((inside) => inside.kind === "reference" || inside.planId)) return null;
			if (isBlocking(found.topic) && contradicts({
				words,
				phrases
			}, at, found)) return "mixed";
			at = word.close + 1;
		} else if (word.kind === "mark") {
			if (word.text === "." || found && word.text !== "/" && word.text !== "&" && saysNone(words, at)) return null;
			joined ||= /^[/&,+]$/.test(word.text);
			at++;
		} else if (word.kind === "word" && isFiller(word.text, found !== null)) {
			if (found?.topic === "size" && word.text === "l") return null;
			joined ||= JOINERS.has(word.text);
			holds &&= !COMPANIONS.has(word.text);
			at++;
		} else return null;
	}
	if (!found?.holds || holds) return found;
	const { holds: _, ...loose } = found;
	return loose;
}
function isFiller(text, afterPhrase) {
	if (QUALIFIERS.has(text) || COMPANIONS.has(text) || JOINERS.has(text)) return true;
	return afterPhrase && (ISSUE_NOUNS.has(text) || LEAD_INS.has(text) || /^(?:numbers?|links?|list|date)$/.test(text));
}
/** "Dependencies (soft)", "Dependencies (blocks)". A form's "(optional)" only means that it may be left empty. */
function contradicts({ words, phrases }, bracket, phrase) {
	const first = words[bracket + 1].text;
	if (first !== "optional" && (HEDGES.has(first) || NEGATIONS.has(first) || PAST.has(first))) return true;
	const inner = phraseAt(phrases, words, bracket + 1);
	if (!inner || inner.end !== words[bracket].close || first === "blocking") return false;
	return inner.phrase.topic !== phrase.topic;
}
/** Whether a title that is no phrase heads a group within the section of `phrase`, as "Phase 1" does under "Tasks". */
function isGroupOf(phrase, words) {
	if (words.some(({ text }) => ASIDES.has(text))) return false;
	if (phrase.topic === "children" || phrase.topic === "related") return true;
	return isBlocking(phrase.topic) && words.some(({ text }) => text !== "the" && QUALIFIERS.has(text));
}
// src/core/text/sections/table.ts
const NAMES_RELATION = /^relation(?:ship)?$/i;
/** Headers of a column that says what each row is about. */
const NAMES_ROWS = /^(?:#|id|no\.?|issues?|prs?|pull requests?|tasks?|tickets?|steps?|phases?|slices?|items?|stor(?:y|ies)|title|name|feature|work)$/i;
/** A table gives links by a key beside its value, by a column's header, or as the list of the section that holds it. */
function readTable(context, table, section) {
	const rows = table.rows.map((row) => row.map((lines, column) => {
		const passages = lines.map((line) => toPassage(context, line));
		const isKey = column === 0 && row.length === 2;
		return {
			passages,
			title: passages.length === 1 ? titleOf(passages[0], isKey) : null
		};
	}));
	const header = rows[0] ?? [];
	const isKeyed = (row) => Boolean(row[0]?.title) && row.length > 1 && !row[1].title;
	const isStatus = phraseOf(header[0]?.title)?.topic === "status" && header[1]?.passages.some(({ phrases, words }) => phraseAt(phrases, words, 0)?.phrase.holds);
	const headless = isKeyed(header) && (rows.length === 1 || isStatus || leadOf(header[1]) !== null || rows.slice(1).some(isKeyed));
	const columns = headless ? [] : header.map((cell) => cell.title);
	const namesRows = NAMES_ROWS.test(header[0]?.passages[0]?.line.text ?? "");
	const listsOthers = !columns[0] && (rows.length > 2 || namesRows);
	const shape = {
		columns,
		relationAt: header.findIndex((cell) => NAMES_RELATION.test(cell.passages[0]?.line.text ?? "")),
		listsOthers,
		issueAt: header.findIndex((cell) => /^(?:issue|ticket|tracked in)$/i.test(cell.passages[0]?.line.text ?? "")),
		hasLinkColumn: columns.some((title) => title === "mixed" || title?.topic === "blockedBy" || title?.topic === "blocks")
	};
	for (const row of headless ? rows : rows.slice(1)) if (context.findings.reading.overLimit === null) readRow(keyFirst(row, shape), shape, section);
	section.lines++;
}
/** In "| #12 | Blocked by |" the key follows its value. "| #12 | Blocks |" could be meant either way round. */
function keyFirst(row, { relationAt }) {
	const key = phraseOf(row[1]?.title);
	if (relationAt !== 1 || !key || key.topic === "blocks" || !leadOf(row[0]) || leadOf(row[2])) return row;
	return [
		row[1],
		row[0],
		...row.slice(2)
	];
}
function readRow(row, shape, section) {
	const { columns } = shape;
	const keyAt = row.findIndex((cell, at) => cell.title && !columns[at] && at < row.length - 1 && (at === 0 || leadOf(row[at + 1])));
	const namedAt = row.findIndex((cell, at) => {
		const column = phraseOf(columns[at]);
		return (keyAt < 0 || at < keyAt) && (at < 3 || !shape.hasLinkColumn) && (!columns[at] || column?.topic === "children") && !columns.slice(0, Math.min(at, 1)).some((title) => phraseOf(title)?.topic === "blockedBy") && leadOf(cell) !== null;
	});
	const named = namedAt < 0 ? null : leadOf(row[namedAt]);
	const subject = named ?? section.subject;
	const listed = section.phrase?.topic === "children" || !shape.hasLinkColumn && keyAt < 0 && agrees(row, section.phrase);
	row.forEach((cell, at) => {
		const column = phraseOf(columns[at]);
		const key = keyAt >= 0 && at > keyAt ? phraseOf(row[at - 1].title) : null;
		let around = newSection(null, subject);
		if (key) around = newSection(key, subject);
		else if (column && at === namedAt) around = newSection(column, section.subject);
		else if (column) around = newSection(column, named ?? (shape.listsOthers ? [] : section.subject));
		else if (at === namedAt && listed && at < 2) around = newSection(section.phrase, section.owner, subject);
		else if (at === 1 && section.phrase && phraseOf(columns[0])?.topic === section.phrase.topic && !leadOf(row[0])) around = newSection(section.phrase, section.owner);
		else if (at === shape.issueAt && phraseOf(columns[0])?.use === "noun" && !leadOf(row[0]) && leadOf(cell)) around = newSection(phraseOf(columns[0]), section.owner);
		around.isPart = section.isPart || !around.phrase;
		if (!cell.title || key) for (const passage of cell.passages) readEntry(passage, around);
	});
}
/** Whether no cell of the row names another type of link than the section's. */
function agrees(row, phrase) {
	return row.every(({ title }) => !title || phraseOf(title)?.topic === phrase?.topic);
}
function phraseOf(title) {
	return title === "mixed" ? null : title ?? null;
}
function leadOf(cell) {
	const passage = cell?.passages[0];
	const start = passage ? leadStart(passage, 0) : -1;
	const ids = start < 0 ? [] : readRun(passage, start, null).ids;
	return ids.length > 0 ? ids : null;
}
// src/core/text/sections/sections.ts
/** Levels go on from the headings': a label's is this, and each depth of list adds one. A lower level encloses a higher. */
const LABEL = 8;
/** "Task 3: …", "Wave 2", "T003 …". */
const PART_TITLE = /^\W*(?:(?:task|issue|story|epic|phase|wave|step|stage|slice|milestone|pr) \d|T\d{2}|[A-Z]{1,10}-\d)/i;
/** Titles of what a program does or should do, and of work for another day. */
const DIGRESSION = /^\W*(?:acceptance criteria|(?:expected|actual|current|observed) (?:behaviou?r|results?)|test (?:plan|cases|scenarios)|(?:steps |how )?to reproduce|what happened|out of scope|non-goals|future(?: \w+)?|follow-?ups?(?: work)?|later)\W*$/i;
/** Titles of a list of what was done. Each entry is about a change, and cites its issue. */
const CHANGELOG = /^\W*(?:change ?log|release notes?|what['’]?s (?:changed|new)|(?:breaking )?changes)\W*$/i;
/** A longer line is a label only if it ends in a colon. */
const LONGEST_LABEL = 32;
/** Walks a body's outline, and keeps track of the headings, labels and list items that each line is under. */
var Sections = class {
	#context;
	#scopes = [{
		level: -1,
		section: newSection(null, null)
	}];
	#started = false;
	#ordinal = 0;
	#hasListed = false;
	/** The items of checklists outside any section that stand for an issue. */
	#checklist = [];
	/** The headings and labels above the current line that mark it as an aside, a digression or a part of a plan. */
	#titles = [];
	constructor(context) {
		this.#context = context;
	}
	read(block) {
		if (block.kind === "line") this.#readLine(block);
		else if (block.kind === "end") this.#leave(block.level === 1e400 ? LABEL : block.level);
		else if (block.kind === "table") {
			this.#leave(9);
			readTable(this.#context, block, this.#section);
			this.#leave(LABEL);
		} else if (!this.#section.phrase) {
			const tasks = phraseNamed(this.#context.phrases, "tasks");
			this.#leave(0);
			this.#scopes.push({
				level: 0,
				section: newSection(tasks, null)
			});
		}
		this.#started = true;
	}
	/** Two or more issues in a checklist are children. One alone is as likely a step that mentions an issue. */
	finish() {
		if (this.#checklist.length < 2) return;
		const { findings } = this.#context;
		for (const { ids } of this.#checklist) findings.relate(null, "children", ids);
		const links = new Set(this.#checklist.map(({ step }) => step));
		findings.reading.steps = findings.reading.steps.filter((step) => !links.has(step));
	}
	get #section() {
		return this.#scopes.at(-1).section;
	}
	#leave(level) {
		while (this.#scopes.at(-1).level >= level) this.#scopes.pop();
	}
	#readLine(line) {
		const level = line.heading || LABEL + line.depth;
		this.#leave(line.heading || line.opens === "item" ? level : level + 1);
		this.#noteTitle(line, level);
		const { phrase, subject } = this.#section;
		const quiet = !phrase && !subject && !this.#mayMatter(line);
		const listed = this.#checklist.length;
		const title = this.#titles.findLast(({ digresses }) => digresses);
		const isDigression = title !== void 0 && (line.depth > 0 || this.#ordinal <= title.ordinal);
		const ordinal = line.opens === "item" && !this.#hasListed && !this.#titles.some(({ isAside }) => isAside) ? Math.min(this.#ordinal, 2) : this.#ordinal;
		this.#hasListed ||= line.opens === "item";
		const isLink = !quiet && this.#readPassage(toPassage(this.#context, line, ordinal, isDigression), level);
		if (line.heading === 0) this.#ordinal++;
		if (line.checked !== null && !isLink && !line.quote && line.text) {
			const step = {
				text: line.text.replace(/\s+/g, " "),
				done: line.checked
			};
			this.#context.findings.reading.steps.push(step);
			if (this.#checklist.length > listed) this.#checklist[listed].step = step;
		}
	}
	#noteTitle({ text, heading, bold, opens, depth }, level) {
		const start = text.slice(0, 200);
		const digresses = depth === 0 && DIGRESSION.test(start);
		const isLabel = heading > 0 || digresses || depth === 0 && (text.endsWith(":") || bold?.start === 0 && bold.end === text.length);
		const ends = isLabel || opens === "item" ? level : opens === "paragraph" && depth === 0 ? LABEL : 1e400;
		while (this.#titles.length > 0 && this.#titles.at(-1).level >= ends) this.#titles.pop();
		const isPart = (isLabel || opens === "item") && this.#started && PART_TITLE.test(start) || isLabel && CHANGELOG.test(start);
		const isAside = isLabel && (termsOf(start).some((term) => OTHER_CHECKLISTS.has(term)) || has(start, "remarks"));
		if (!isPart && !isAside && !digresses) return;
		const ordinal = this.#ordinal + (heading > 0 ? 0 : 1);
		this.#titles.push({
			level,
			isAside,
			digresses,
			ordinal,
			isPart: isPart && (isLabel || !this.#section.phrase)
		});
	}
	#mayMatter({ text, spans, heading, checked, bold }) {
		const { part, phrases } = this.#context;
		if (heading > 0 || text.endsWith(":") || bold?.end === text.length || text.length <= LONGEST_LABEL && checked === null || part === "comment" || spans.some((span) => span.kind === "link")) return true;
		return mayReferToIssue(text) || PART_TITLE.test(text.slice(0, LONGEST_LABEL)) || phrases.cue.test(text);
	}
	/** Returns whether the line is a link and nothing more, and so is no step. */
	#readPassage(passage, level) {
		const { line, words } = passage;
		const title = titleOf(passage);
		if (title !== "mixed" && title?.use === "state" && this.#section.phrase?.topic === "children") return true;
		const isLabel = line.heading > 0 || looksLikeLabel(passage);
		const startsWithReference = leadStart(passage, firstWord(words)) >= 0;
		const isTitle = title !== null && (isLabel || line.checked === null && !this.#awaitsField());
		const startsWithName = startsWithReference || line.opens === null && Boolean(words[0]?.planId);
		if (isTitle || isLabel && !startsWithReference && !this.#awaitsField() || this.#outlivesLabel(line, level, startsWithName)) this.#leave(level);
		const outer = this.#section;
		if (isTitle) {
			this.#enter(level, title, outer.subject, line.heading > 0);
			return true;
		}
		const section = line.heading && !startsWithReference ? newSection(null, outer.subject) : outer;
		const { phrase, isPart } = section;
		section.isPart ||= this.#titles.some((above) => above.isPart);
		const entry = readEntry(passage, section);
		section.isPart = isPart;
		const part = words[1]?.form === "bare" && words[2]?.text === ":" ? words[1] : words.slice(0, 2).find(({ planId }) => planId)?.planId;
		if (part && !isBlocking(phrase?.topic) && (line.heading > 0 || line.checked !== null)) passage.findings.definePart(part.text);
		if (!phrase && line.checked !== null && !entry.isLink) this.#noteItem(passage, entry);
		if (entry.introduces) {
			this.#enter(level, entry.introduces.phrase, entry.introduces.subject, false);
			this.#section.isPart = entry.introduces.isPart ?? false;
		} else this.#enterUntitled(passage, level, entry, isLabel);
		return entry.isLink;
	}
	#noteItem(passage, entry) {
		if (passage.pullRequest || passage.part !== "body" || this.#titles.some(({ isAside }) => isAside)) return;
		const ids = itemIssues(passage, entry.lead);
		if (ids.length > 0) this.#checklist.push({
			ids,
			step: null
		});
	}
	#awaitsField() {
		return isField(this.#section.phrase?.topic);
	}
	/** A label outside a list reaches as far as its list or its paragraph does. */
	#outlivesLabel(line, level, startsWithReference) {
		const scope = this.#scopes.at(-1);
		if (level !== LABEL || scope.level !== LABEL) return false;
		if (!scope.section.phrase) return line.opens === "paragraph" && (scope.section.lines > 0 || !startsWithReference);
		return scope.section.lines > 0 && !startsWithReference;
	}
	#enter(level, title, subject, isFormField) {
		const section = newSection(title === "mixed" ? null : title, subject);
		section.isFormField = isFormField;
		this.#scopes.push({
			level,
			section
		});
	}
	/** A line that is no phrase can still head what follows: as a group in a section, or by naming another issue. */
	#enterUntitled(passage, level, entry, isLabel) {
		const { line, words } = passage;
		const outer = this.#section;
		const named = namedBy(passage, entry);
		if (named && (line.opens === "item" || isLabel && (this.#started || !line.heading))) {
			const section = newSection(line.opens === "item" ? outer.phrase : null, outer.owner, named);
			section.lines = 1;
			section.listed = line.opens === "item";
			this.#scopes.push({
				level,
				section
			});
		} else if (isLabel && outer.phrase && !entry.lead) {
			const phrase = !entry.answered && isGroupOf(outer.phrase, words) ? outer.phrase : null;
			this.#scopes.push({
				level,
				section: newSection(phrase, outer.owner, outer.subject)
			});
		}
	}
};
/** Whether the text may hold a reference, or a number that "after" and the like put in order: "after T002". */
function mayReferToIssue(text) {
	return /[\d０-９]/.test(text) && /[#＃][\d０-９]|gh-\d|\/(?:issues|pull)\/\d|(?:after|once|until|before) .{0,30}\d|\d\D{0,30} first|^\d+(?:, ?\d+)* *$/im.test(text);
}
/** A line in bold, or one that ends in a colon. */
function looksLikeLabel({ line, words }) {
	const last = words.at(-1);
	if (!last) return false;
	if (last.text === ":") return true;
	return line.bold !== null && line.bold.start <= words[0].start && line.bold.end >= last.end && line.opens !== "item";
}
/** The issue that a line is an entry for: "#12 Schema" or "Schema (#12)". */
function namedBy({ words }, entry) {
	if (entry.lead?.ids.length) return entry.lead.ids;
	const [bracket, reference] = [words.at(-3), words.at(-2)];
	return !entry.answered && bracket?.text === "(" && reference?.kind === "reference" ? [reference.text] : null;
}
// src/core/text/sections/stack.ts
const POINTER = /->|<-|[←→⬅➡◀▶👈👉⭐📍]|:(?:point|arrow)_\w+:|\bthis (?:pr|pull request|one|change)\b|\byou are here\b|\(current\)/iu;
const ARROW = /->|<-|[←→]/;
const TRUNK = /^\W*(?:main|master|develop|dev|trunk)\W*$/i;
const STACK = /stack|\bchain\b|\bseries\b|dependency tree|merge order/i;
/** ghstack, Sapling, spr, Graphite and GitButler write a flat list with the newest first. */
const NEWEST_FIRST = /ghstack|sapling|\bspr\b|graphite|gitbutler|(?:oldest|base) (?:at|on) (?:the )?bottom|bottom[ -](?:to[ -]top|up)|newest (?:first|at top)|those below/i;
const OLDEST_FIRST = /(?:oldest|base) (?:first|(?:at|on) (?:the )?top)|top[ -](?:to[ -]bottom|down)|merge order|in (?:this )?order|those above/i;
/** Finds each list that has this pull request among others, and records those that it is built on. */
function readStacks(context, blocks) {
	const lines = blocks.flatMap((block) => block.kind === "table" ? block.rows.map(rowAsItem) : block.kind === "line" ? block : []);
	const stackOn = (around, layers) => context.findings.stackOn(layersBelow(layers, around, context.findings.self));
	for (let from = 0; from < lines.length; from++) {
		let to = from;
		while (lines[to] && lines[to].depth > 0) to++;
		const around = [
			lines[from - 2],
			lines[from - 1],
			lines[to]
		].map((line) => line?.text ?? "");
		const layers = to - from > 1 && lines.slice(from, to).flatMap((line) => layerOf(context, line) ?? []);
		if (layers) stackOn(around, layers);
		else if (ARROW.test(lines[from].text)) stackOn(around.slice(1), chainIn(context, lines[from]));
		from = Math.max(from, to - 1);
	}
}
function rowAsItem(cells) {
	const item = {
		...emptyLine(),
		depth: 1
	};
	for (const { text, spans } of cells.flat()) {
		const offset = item.text.length;
		item.spans.push(...spans.map((span) => ({
			...span,
			start: span.start + offset,
			end: span.end + offset
		})));
		item.text += `${text} `;
	}
	return item;
}
/** "Stack: #498 → #499 → #500". */
function chainIn(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const isChain = references.slice(1).every(({ start }, at) => ARROW.test(line.text.slice(references[at].end, start)));
	const layer = {
		...line,
		text: ""
	};
	return isChain ? references.map(({ text }) => ({
		line: layer,
		id: text,
		isSelf: text === context.findings.self
	})) : [];
}
function layerOf(context, line) {
	const references = toPassage(context, line).words.filter(({ kind }) => kind === "reference");
	const own = references.find(({ text }) => text === context.findings.self);
	const id = (own ?? (references[0] && references[0].start < 16 ? references[0] : references.at(-1)))?.text ?? null;
	const isSelf = own !== void 0 || id === null && /^\W*this (?:pr|pull request|one)\b|[(←⬅👈] ?this (?:pr|one)\b/iu.test(line.text);
	return id !== null || isSelf || TRUNK.test(line.text) ? {
		line,
		id,
		isSelf
	} : null;
}
function layersBelow(layers, around, self) {
	const at = layers.findIndex(({ isSelf }) => isSelf);
	const own = layers[at];
	if (!own) return [];
	if (!STACK.test(`${around[0]} ${around[1]}`) && !(own.id && POINTER.test(own.line.text))) return [];
	const idsOf = (some) => some.flatMap(({ id }) => id ?? []);
	if (layers.some(({ line }) => line.depth !== own.line.depth)) {
		let depth = own.line.depth;
		const holders = layers.slice(0, at).toReversed().filter(({ line }) => line.depth < depth && (depth = line.depth));
		if (holders.some(({ id }) => id) || layers[0].id !== null || layers[at - 1]?.id === null) return idsOf(holders);
	}
	const [above, below] = [layers.slice(0, at), layers.slice(at + 1)];
	return idsOf(isOldestFirst(layers, [...around, own.line.text].join(" "), self) ? above : below);
}
function isOldestFirst(layers, text, self) {
	const isTrunk = (layer) => layer.id === null && !layer.isSelf;
	if (isTrunk(layers[0]) || isTrunk(layers.at(-1))) return isTrunk(layers[0]);
	if (NEWEST_FIRST.test(text) || OLDEST_FIRST.test(text)) return !NEWEST_FIRST.test(text);
	const numberOf = ({ id }) => Number((id ?? self).split("#")[1]);
	return numberOf(layers[0]) < numberOf(layers.at(-1));
}
// src/core/text/read-body.ts
const EMPTY_READING = emptyReading();
const CHECKBOX = /\[[ xX]\]/;
const BANNER_WORDS = /^(?:(?:note|warning|important|status)\s*:|this (?:pr|pull request|issue|task)\b)/i;
/** `host` is `github.com`, or an Enterprise Server's host with its port if it has one. */
function createBodyReader(options) {
	const markdown = createMarkdown();
	const phrases = compilePhrases(options.phrases);
	const hosts = hostsOf(options.host);
	return (body, self) => {
		const { part = "body", pullRequest = false } = self;
		const text = part === "title" ? clean(body) : withLineBreaks(clean(body));
		if (part !== "comment" && !mayReferToIssue(text) && !CHECKBOX.test(text) && !phrases.cue.test(text)) return emptyReading();
		const findings = new Findings(toId(self.repo, self.number));
		const place = {
			repo: self.repo.toLowerCase(),
			hosts
		};
		const context = {
			phrases,
			findings,
			place,
			part,
			pullRequest
		};
		const sections = new Sections(context);
		const blocks = withoutQuotedReply(context, outline(markdown, text));
		for (const block of blocks) {
			sections.read(block);
			if (findings.reading.overLimit !== null) break;
		}
		sections.finish();
		if (pullRequest && part === "body") readStacks(context, blocks);
		const reading = findings.finish(pullRequest);
		return part === "body" ? reading : onlyBlockers(reading);
	};
}
/** A title or a comment can say what waits for what, and nothing else. */
function onlyBlockers(reading) {
	const { links, closes, order, steps, priority, size, deferredUntil } = emptyReading();
	const { blockedBy, blocks } = reading.links;
	return {
		...reading,
		links: {
			...links,
			blockedBy,
			blocks
		},
		closes,
		order,
		steps,
		priority,
		size,
		deferredUntil
	};
}
/** A quote that opens a body is either its author's banner or someone else's words. */
function withoutQuotedReply(context, blocks) {
	const first = blocks[0];
	if (first?.kind !== "line" || first.quote !== "opening" || context.part === "body" && isBanner(context, first)) return blocks;
	return blocks.filter((block) => !("quote" in block) || block.quote !== "opening");
}
/** A banner starts as a notice does: with an emoji, bold type, a heading, "Note:" or a phrase. */
function isBanner(context, line) {
	const { words } = toPassage(context, line);
	if (/\b(?:wrote|said):$/.test(line.text)) return false;
	if (line.heading > 0 || line.bold?.start === 0 || words[0]?.after === "symbol") return true;
	return BANNER_WORDS.test(line.text) || phraseAt(context.phrases, words, 0) !== null;
}
export { append as _, readDate as a, idOfAddress as c, priorityOfValue as d, clean as f, MarkdownItCallable as g, createMarkdown as h, sizeOfValue as i, idsBetween as l, termsOf as m, createBodyReader as n, CLOSES as o, fold as p, sizeOfLabel as r, hostsOf as s, EMPTY_READING as t, priorityOfLabel as u };
