// \0rolldown/runtime.js
var __defProp$1 = Object.defineProperty;
var __exportAll$1 = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp$1(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp$1(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
}, 
// node_modules/preact/dist/preact.mjs
n, t$1, i$1, f$2, u$1, o$2, e$1, l$1, c$1, a$2, s$1, h$1 = Symbol.for("pv"), p$1 = {}, y$1 = [], v$1 = /^m(i|n|o|s|text|space)$/, w = Array.isArray, d$1 = y$1.slice, _$1 = Object.assign;
function g$1(n) {
	n && n.parentNode && n.remove();
}
function k$1(n, t, r) {
	var i, f, u, o = {}, e = arguments.length;
	for (u in t) "key" == u ? i = t[u] : "ref" == u && "function" != typeof n ? f = t[u] : o[u] = t[u];
	return e > 2 && (o.children = e > 3 ? d$1.call(arguments, 2) : r), m$1(n, o, i, f, null);
}
function m$1(r, i, f, u, o) {
	var e = {
		type: r,
		props: i,
		key: f,
		ref: u,
		__k: null,
		__: null,
		__b: 0,
		__e: null,
		__c: null,
		constructor: h$1,
		__v: o || ++t$1,
		__i: -1,
		__u: 0
	};
	return !o && n.vnode && n.vnode(e), e;
}
function $$1(n) {
	return n.children;
}
function x$1(n, t) {
	this.props = n, this.context = t, this.__g = 0;
}
function S$1(n, t) {
	if (null != t) {
		for (var r; t < n.__k.length; t++) if ((r = n.__k[t]) && r.__e) return r.__e;
		if ("function" != typeof n.type || n.props.__P) return null;
	}
	return n.__ && S$1(n.__, n.__i + 1);
}
function C$2(t) {
	(8 & t.__g || (t.__g |= 8, i$1.push(t), u$1++)) && f$2 == n.debounceRendering || ((f$2 = n.debounceRendering) || queueMicrotask)(j$1);
}
function j$1() {
	try {
		for (var t, r, e, l, c, a, s, p = 1; i$1.length;) if (n.__k && n.__k(), i$1.length > p && i$1.sort(o$2), t = i$1.shift(), p = i$1.length, t && 8 & t.__g && (c = t.__P) && (l = (r = t.__v).__e, a = [], s = [], (e = _$1({ constructor: h$1 }, r)).__v = r.__v + 1, n.vnode && n.vnode(e), N(c, e, r, t.__n, c.namespaceURI, 32 & r.__u ? [l] : null, a, l || S$1(r), 32 & r.__u, s), e.__v = r.__v, e.__.__k[e.__i] = e, B$2(a, e, s), r.__ = r.__e = null, e.__e != l)) for (; (e = e.__) && e.__c && !e.props.__P;) e.__e = null, e.__k.some(function(n) {
			return n && (e.__e = n.__e);
		});
	} finally {
		(u$1 = i$1.length) && (f$2 || queueMicrotask)(j$1);
	}
}
function L(n, t, r, i, f, u, o, e, l, c, a) {
	var s, h, v, d, _, g, k, b = i.__k || y$1;
	for (w(t) || (t = [t]), l = H$1(r, t, b, l, g = t.length), s = 0; s < g; s++) null != (v = r.__k[s]) && (h = ~v.__i && b[v.__i] || p$1, v.__i = s, k = N(n, v, h, f, u, o, e, l, c, a), d = v.__e, (h.ref != v.ref || 8 & h.__u) && (h.ref && E(h.ref, null, v, h), v.ref && a.push(v.ref, v.__c || d, v)), _ = _ || d, !(4 & v.__u) || v.__v && l && l == h.__e && "function" == typeof v.type ? "function" == typeof v.type && void 0 !== k ? l = k : d && (l = d.nextSibling) : l = I$1(v, l, n, !h.__v), h.__ && (h.__ = h.__e = null), v.__u &= -21);
	return r.__e = _, l;
}
function H$1(n, t, r, i, f) {
	var u, o, e, l, c, a, s, p, y, v = r.length, d = v, _ = 0, g = 0, k = n.__k = Array(f);
	for (u = 0; u < f; u++) null != (o = t[u]) && "boolean" != typeof o && "function" != typeof o ? ("object" != typeof o || o.constructor === String ? o = k[u] = m$1(null, o) : w(o) ? o = k[u] = m$1($$1, { children: o }) : o.constructor === h$1 && o.__b ? o = k[u] = m$1(o.type, o.props, o.key, o.ref, o.__v) : k[u] = o, l = u + _, o.__ = n, o.__b = n.__b + 1, e = null, ~(c = o.__i = A$2(o, r, l, d)) && (d--, (e = r[c]) && (e.__u |= 2)), e && e.__v ? (o.__u |= 16, c == l - 1 ? _-- : c == l + 1 ? _++ : c != l && (c > l ? _-- : _++, g = 1)) : (~c || (f > v ? _-- : f < v && _++), "function" != typeof o.type && (o.__u |= 4))) : k[u] = null;
	if (g) {
		for (a = [], s = [], u = 0; u < f; u++) if ((o = k[u]) && 16 & o.__u) {
			for (_ = 0, p = a.length; _ < p;) a[y = _ + p >> 1] < o.__i ? _ = y + 1 : p = y;
			a[_] = o.__i, s[u] = _ + 1;
		}
		for (_ = a.length; u--;) s[u] && (s[u] == _ ? _-- : k[u].__u |= 4);
	}
	if (d) for (u = 0; u < v; u++) !(e = r[u]) || 2 & e.__u || (e.__e == i && (i = S$1(e)), F(e, e));
	return i;
}
function I$1(n, t, r, i) {
	var f, u, o, e, l;
	if ("function" == typeof n.type) {
		if (n.props.__P) return t;
		if (f = n.__k) for (u = 0; u < f.length; u++) (o = f[u]) && (o.__ = n, t = I$1(o, t, r, !1));
		return t;
	}
	for (t && !t.parentNode && (t = S$1(n)) && !t.parentNode && (t = null), e = n.__e, l = t; l && 8 == l.nodeType;) l = l.nextSibling;
	for (e != l && (!i && r.moveBefore && e.parentNode ? r.moveBefore(e, t) : r.insertBefore(e, t || null)), t = e; (t = t && t.nextSibling) && 8 == t.nodeType && !t.data.startsWith("$s"););
	return t;
}
function A$2(n, t, r, i) {
	var f, u = n.key, o = n.type, e = t[r], l = e && !(2 & e.__u);
	if (null === e && null == u || l && u == e.key && o == e.type) return r;
	if (i > (l ? 1 : 0)) {
		for (f = r - 1; f >= 0; f--) if ((e = t[f]) && !(2 & e.__u) && u == e.key && o == e.type) return f;
		for (f = r + 1; f < t.length; f++) if ((e = t[f]) && !(2 & e.__u) && u == e.key && o == e.type) return f;
	}
	return -1;
}
function O$1(n, t, r) {
	r ??= "", "-" == t[0] ? n.setProperty(t, r) : n[t] = r;
}
function P$3(n, t, r, i, f) {
	var u, o;
	if ("style" == t) if ("string" == typeof r) n.style.cssText = r;
	else {
		if ("string" == typeof i && (n.style.cssText = i = ""), i) for (t in i) r && t in r || O$1(n.style, t);
		if (r) for (t in r) i && r[t] === i[t] || O$1(n.style, t, r[t]);
	}
	else if ("o" == t[0] && "n" == t[1]) "function" != typeof r && (r = null), (n.__e || (n.__e = {}))[t] = r, r && "function" == typeof i || (o = a$2[t] || (a$2[t] = T$1(t)), (n.__a || (n.__a = {}))[t] = c$1, u = t != (t = t.replace(l$1, "$1")), (t = t.slice(2))[0] < "a" && (t = t.toLowerCase()), r ? n.addEventListener(t, o, u) : n.removeEventListener(t, o, u));
	else {
		if ("http://www.w3.org/2000/svg" == f) t = t.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
		else if ("width" != t && "height" != t && "href" != t && "list" != t && "form" != t && "tabIndex" != t && "download" != t && "rowSpan" != t && "colSpan" != t && "role" != t && "popover" != t && t in n) try {
			n[t] = null == r ? "" : r;
			return;
		} catch (n) {}
		if ("function" == typeof r) return;
		null == r || !1 === r && "-" != t[4] ? n.removeAttribute(t) : n.setAttribute(t, "popover" == t && 1 == r ? "" : r);
	}
}
function T$1(t) {
	return function(r) {
		var i = this.__e;
		if (i) {
			if (i = i[t], null == r[e$1]) r[e$1] = c$1++;
			else if (r[e$1] < this.__a[t]) return;
			return i(n.event ? n.event(r) : r);
		}
	};
}
function N(t, r, i, f, u, o, e, l, c, a) {
	var s, p, v, w, d, k, b, m, M, C, j, H, I, q, A, O, P, T, N = r.type;
	if (r.constructor !== h$1) return null;
	128 & i.__u && (c = 32 & i.__u, s = i.__c.__z) && (r.__u |= c, p = o = [], 8 == s.nodeType ? l = V$1(s, o) : o.push(s), l = o[0] || l), (s = n.__b) && s(r);
	n: if ("function" == typeof N) {
		v = e.length;
		try {
			if (m = r.props, M = (s = N.prototype) && s.render, C = (s = N.contextType) && f[s.__c], j = s ? C ? C.props.value : s.__ : f, (w = i.__c) ? (r.__c = w, 2 & w.__g && (w.__g |= 1)) : (M ? r.__c = w = new N(m, j) : (r.__c = w = new x$1(m, j), w.constructor = N, w.render = G), C && C.sub(w), w.state || (w.state = {}), w.__n = f, w.__g |= 8, w.__h = [], w.__k = []), M && (w.__s || (w.__s = w.state), N.getDerivedStateFromProps && (w.__s == w.state && (w.__s = _$1({}, w.__s)), _$1(w.__s, N.getDerivedStateFromProps(m, w.__s)))), d = w.props, k = w.state, w.__v = r, i.__c) {
				if (m !== d && M && !N.getDerivedStateFromProps && w.componentWillReceiveProps && w.componentWillReceiveProps(m, j), r.__v == i.__v && !(8 & w.__g) || !(4 & w.__g) && w.shouldComponentUpdate && !1 === w.shouldComponentUpdate(m, w.__s, j)) {
					r.__v != i.__v && (w.props = m, w.state = w.__s, w.__g &= -9), r.__e = i.__e, r.__k = i.__k, r.__k.some(function(n) {
						n && (n.__ = r);
					}), y$1.push.apply(w.__h, w.__k), w.__k = [], w.__h.length && e.push(w), l = S$1(i);
					break n;
				}
				w.componentWillUpdate && w.componentWillUpdate(m, w.__s, j), M && w.componentDidUpdate && w.__h.push(function() {
					w.componentDidUpdate(d, k, b);
				});
			} else M && !N.getDerivedStateFromProps && w.componentWillMount && w.componentWillMount(), M && w.componentDidMount && w.__h.push(w.componentDidMount);
			w.context = j, w.props = m, w.__P = t, w.__g &= -5, H = n.__r, I = M ? 1 : 25;
			do
				w.__g &= -9, H && H(r), s = w.render(w.props, w.state = w.__s, w.context);
			while (8 & w.__g && --I);
			M && (y$1.push.apply(w.__h, w.__k), w.__k = []), w.state = w.__s, w.getChildContext && (f = _$1({}, f, w.getChildContext())), M && i.__c && w.getSnapshotBeforeUpdate && (b = w.getSnapshotBeforeUpdate(d, k)), q = s && s.type === $$1 && null == s.key ? s.props.children : s, m.__P && (s = l, u = (t = m.__P).namespaceURI, c = o = null, i.props && i.props.__P != t && (i.__k.some(function(n) {
				n && F(n, n);
			}), i.__k = null), l = i.__k && S$1(i, 0)), l = L(t, q, r, i, f, u, o, e, l, c, a), m.__P && (r.__e = null, l = s), r.__u &= -161, p && p.some(g$1), w.__h.length && e.push(w), 1 & w.__g && (w.__g &= -4);
		} catch (t) {
			if (e.length = v, r.__v = null, c || o) if (t && t.then) {
				if (r.__u |= 128 | c, o) {
					for (~(P = o.indexOf(l || void 0)) || (P = o.length); (T = o[P - 1]) && 8 == T.nodeType;) P--;
					for (; P < o.length; P++) if (T = o[P]) if (o[P] = null, A) {
						if (T == O) break;
					} else {
						if (8 != T.nodeType) break;
						T.data.startsWith("$s") && (O = V$1(A = T));
					}
				}
				if (!A) {
					for (; l && 8 == l.nodeType && l.nextSibling;) l = l.nextSibling;
					A = l;
				}
				(s = V$1(A = r.__c.__z || (r.__c.__z = A))) ? (r.__e = A, l = s) : r.__e = l, l = l && l.nextSibling;
			} else o && o.some(g$1);
			else r.__e = i.__e;
			r.__k || (r.__k = i.__k || []), r.__k.some(function(n) {
				n && (n.__ = r);
			}), t && t.then || z$2(r), (s = i.__c) && s.__v != r && ((r.__c = s).__v = r), n.__e(t, r, i);
		}
	} else l = r.__e = D$2(i.__e, r, i, f, u, o, e, c, a, t);
	return (s = n.diffed) && s(r), l;
}
function V$1(n, t) {
	if (n && 8 == n.nodeType && n.data.startsWith("$s")) for (var r = 1; n = n.nextSibling;) {
		if (8 == n.nodeType) {
			if (n.data.startsWith("$s")) r++;
			else if (n.data.startsWith("/$s") && !--r) return n;
		}
		t && t.push(n);
	}
}
function z$2(n) {
	n && (n.__c && (n.__c.__g |= 4), n.__k && n.__k.some(z$2));
}
function B$2(t, r, i) {
	for (var f = 0; f < i.length;) E(i[f++], i[f++], i[f++]);
	n.__c && n.__c(r, t), t.some(function(r) {
		try {
			t = r.__h, r.__h = [], t.some(function(n) {
				n.call(r);
			});
		} catch (t) {
			n.__e(t, r.__v);
		}
	});
}
function D$2(t, r, i, f, u, o, e, l, c, a) {
	var s, h, y, w, _, k, b, m, M = i.props || p$1, $ = r.props, x = r.type;
	if ("svg" == x ? u = "http://www.w3.org/2000/svg" : "math" == x ? u = "http://www.w3.org/1998/Math/MathML" : u || (u = "http://www.w3.org/1999/xhtml"), o) {
		for (s = 0; s < o.length; s++) if ((_ = o[s]) && (x ? _.localName == x : 3 == _.nodeType)) {
			t = _, o[s] = null;
			break;
		}
	}
	if (!t) {
		if (m = a.ownerDocument || document, !x) return m.createTextNode($);
		t = m.createElementNS(u, x, $.is ? $ : a), l && (n.__m && n.__m(r, o), l = !1), o = null;
	}
	if (x) {
		if (a = "template" == x && t.content || t, o = "textarea" == x && null != $.defaultValue ? null : o && d$1.call(a.childNodes), !l && o) for (M = {}, s = 0; s < t.attributes.length; s++) M[(_ = t.attributes[s]).name] = _.value;
		for (s in M) _ = M[s], "dangerouslySetInnerHTML" == s ? y = _ : "children" == s || s in $ || "value" == s && "defaultValue" in $ || "checked" == s && "defaultChecked" in $ || P$3(t, s, null, _, u);
		for (s in $) _ = $[s], "children" == s ? w = _ : "dangerouslySetInnerHTML" == s ? h = _ : "value" == s ? k = _ : "checked" == s ? b = _ : l && "function" != typeof _ || M[s] === _ || P$3(t, s, _, M[s], u);
		h ? (l || y && (h.__html == y.__html || h.__html == t.innerHTML) || (t.innerHTML = h.__html), r.__k = []) : (y && (t.textContent = ""), ("foreignObject" == x || "http://www.w3.org/1998/Math/MathML" == u && v$1.test(x)) && (u = "http://www.w3.org/1999/xhtml"), L(a, w, r, i, f, u, o, e, o ? o[0] : i.__k && S$1(i, 0), l, c), o && o.some(g$1)), l && "textarea" != x || (s = "value", "progress" == x && null == k ? t.removeAttribute(s) : null == k || k === t[s] && ("progress" != x || k) || P$3(t, s, k, M[s], u), s = "checked", null != b && b != t[s] && P$3(t, s, b, M[s], u));
	} else M === $ || l && t.data == $ || (t.data = $);
	return t;
}
function E(t, r, i, f) {
	try {
		"function" == typeof t ? r ? r.__x = t(r) || 1 : f && (f = f.__c || f.__e) && (r = f.__x) && (f.__x = null, "function" == typeof r ? r() : t(null)) : t.current = r;
	} catch (t) {
		n.__e(t, i);
	}
}
function F(t, r, i) {
	var f, u, o, e;
	if (n.unmount && n.unmount(t), !(f = t.ref) || f.current && f.current != t.__e || E(f, null, r, t), f = t.__c) {
		if (f.componentWillUnmount) try {
			f.componentWillUnmount();
		} catch (t) {
			n.__e(t, r);
		}
		f.__P = f.__n = null;
	}
	if (f = t.__k) for (e = 0; e < f.length; e++) f[e] && F(f[e], r, "function" != typeof t.type || i && !t.props.__P);
	i || ((f = t.__c) && (f = f.__z) && (u = V$1(f, o = [])) && (f == t.__e && o.some(g$1), g$1(u), g$1(f)), g$1(t.__e)), t.__e = t.__c = t.__ = null;
}
function G(n, t, r) {
	return this.constructor(n, r);
}
function J$1(t, r) {
	var i, f, u, o;
	n.__ && n.__(t, r), 9 == r.nodeType && (r = r.documentElement), f = (i = t && 32 & t.__u) ? null : r.__k, r.__k = m$1($$1, { children: [t] }), u = [], o = [], N(r, r.__k, f || p$1, p$1, r.namespaceURI, f ? null : r.firstChild ? d$1.call(r.childNodes) : null, u, f ? f.__e : r.firstChild, i, o), B$2(u, r.__k, o), r.__k.props.children = null;
}
function Q$1(n) {
	function t(n) {
		var r, i;
		return this.getChildContext || (r = /* @__PURE__ */ new Set(), (i = {})[t.__c] = this, this.getChildContext = function() {
			return i;
		}, this.shouldComponentUpdate = function(n) {
			this.props.value != n.value && r.forEach(function(n) {
				n.__g |= 4, C$2(n);
			});
		}, this.sub = function(n) {
			r.add(n);
			var t = n.componentWillUnmount;
			n.componentWillUnmount = function() {
				r.delete(n), t && t.call(n);
			};
		}), n.children;
	}
	return t.__c = "__cC" + s$1++, t.__ = n, t.Provider = (t.Consumer = function(n, t) {
		return n.children(t);
	}).contextType = t, t;
}
n = { __e: function(n, t, r, i) {
	for (var f, o, e; t = t.__;) if ((f = t.__c) && (t = f.__v) && !(1 & f.__g)) {
		f.__g |= 4;
		try {
			if ((e = (o = f.constructor) && o.getDerivedStateFromError) && f.setState(o.getDerivedStateFromError(n)), f.componentDidCatch && (f.componentDidCatch(n, i || {}), e = 1), e && 8 & f.__g) return void (f.__g |= 2);
		} catch (t) {
			n = t;
		}
	}
	throw u$1 = 0, n;
} }, t$1 = 0, x$1.prototype.setState = function(n, t) {
	var r = this.__s;
	r && r != this.state || (r = this.__s = _$1({}, this.state)), "function" == typeof n && (n = n(_$1({}, r), this.props)), n && (_$1(r, n), this.__v && (t && this.__k.push(t), C$2(this)));
}, x$1.prototype.forceUpdate = function(n) {
	this.__v && (this.__g |= 4, n && this.__h.push(n), C$2(this));
}, x$1.prototype.render = $$1, i$1 = [], u$1 = 0, o$2 = function(n, t) {
	return n.__v.__b - t.__v.__b;
}, e$1 = Symbol(), l$1 = /(PointerCapture)$|Capture$/i, c$1 = 0, a$2 = {}, s$1 = 0;
// node_modules/preact/hooks/dist/hooks.mjs
var t, r, u, o$1 = Object.is, i = 0, f$1 = [], c = [], e = n, a$1 = e.__r, v = e.diffed, l = e.__c, h = e.unmount;
function m(n) {
	var u = t++;
	e.__h && e.__h(r, u, i || n), i = 0;
	var o = r.__H || (r.__H = {
		__: [],
		__h: []
	});
	return o.__[u] || (o.__[u] = {});
}
function s(n) {
	return i = 1, p(D$1, n);
}
function p(n, t, u) {
	var i, f = m(2);
	return f.t = n, f.__c || (f.__ = [u ? u(t) : D$1(void 0, t), function(n) {
		var t = (f.__N || f.__)[0], r = f.t(t, n);
		o$1(t, r) || (f.__N = [r, f.__[1]], f.__c.setState({}));
	}], f.__c = r, r.__f || (r.__f = !0, r.shouldComponentUpdate = (i = r.shouldComponentUpdate, function(n, t, r) {
		var u = this.__H;
		if (!u) return !0;
		var f = !1, c = this.props != n;
		if (u.__.some(function(n) {
			n.__N && (f = !0, o$1(n.__[0], n.__N[0]) || (c = !0));
		}), i) {
			var e = i.call(this, n, t, r);
			return f ? e || c : e;
		}
		return !f || c;
	}))), f.__;
}
function y(n, t) {
	var u = m(3);
	!e.__s && C$1(u.__H, t) && (u.__P = !0, u.__ = n, u.u = t, r.__H.__h.push(u));
}
function d(n, t) {
	var u = m(4);
	!e.__s && C$1(u.__H, t) && (u.__P = !1, u.__ = n, u.u = t, r.__h.push(u));
}
function _(n) {
	return i = 5, A$1(function() {
		return { current: n };
	}, []);
}
function A$1(n, t) {
	var r = m(7);
	return C$1(r.__H, t) && (r.__ = n(), r.__H = t), r.__;
}
function T(n) {
	var t = r.context[n.__c], u = m(9);
	return u.c = n, t ? (u.__ ?? (u.__ = !0, t.sub(r)), t.props.value) : n.__;
}
function b(n) {
	var t = m(10), u = s();
	return t.__ = n, r.componentDidCatch || (r.componentDidCatch = function(n, r) {
		t.__ && t.__(n, r), u[1](n);
	}), [u[0], function() {
		return u[1]();
	}];
}
function j() {
	for (var n = m(11), t = r.__v; !n.__;) {
		var u = t.__c || t, o = u.__m || !t.__ && (u.__m = ["P0", 0]);
		o && (n.__ = o[0] + "-" + o[1]++), t = t.__;
	}
	return n.__;
}
function x(n) {
	for (var t, r = [], u = function() {
		try {
			z$1(t);
		} catch (u) {
			n ? e.__e(u, { __: (t = t.__P) && t.__v }) : (t.__c = function() {
				throw u;
			}, r.push(t));
		}
	}; t = c.shift();) u();
	c = r;
}
function O() {
	var n;
	do
		for (x(1); n = f$1.shift();) {
			var t = n.__H;
			if (n.__P && t) try {
				t.__h.some(z$1), t.__h.some(B$1), t.__h = [];
			} catch (r) {
				t.__h = [], e.__e(r, n.__v);
			}
		}
	while (c.length);
}
e.__k = x, e.__r = function(n) {
	a$1 && a$1(n);
	var u = n.__c, o = u.__H;
	o && (r == u ? u.__h = [] : (o.__h.some(z$1), o.__h.some(B$1)), o.__h = [], o.__.some(function(n) {
		n.__N && (n.__ = n.__N), n.u = n.__N = void 0;
	})), r = u, t = 0;
}, e.diffed = function(n) {
	v && v(n);
	var t = n.__c;
	t && t.__H && (t.__H.__h.length && k(f$1.push(t)), t.__H.__.some(function(n) {
		n.u && (n.__H = n.u);
	})), r = null;
}, e.__c = function(n, t) {
	t.some(function(n) {
		try {
			n.__h.some(z$1), n.__h = n.__h.filter(function(n) {
				return !n.__ || B$1(n);
			});
		} catch (t) {
			n.__h = [function() {
				throw t;
			}];
		}
	}), l && l(n, t);
}, e.unmount = function(n) {
	h && h(n);
	var t, r, u = n.__c;
	u && u.__H && (u.__H.__.some(function(u) {
		try {
			if (u.__P && u.__c) {
				if (void 0 === r) {
					for (r = n.__; r && (!r.__c || !r.__c.__P);) r = r.__;
					r = r && r.__c;
				}
				u.__P = r, k(c.push(u));
			} else z$1(u);
		} catch (n) {
			t = n;
		}
	}), u.__H = void 0, t && e.__e(t, u.__v));
};
var P$2 = "function" == typeof requestAnimationFrame;
function g(n) {
	var t = function() {
		clearTimeout(r), P$2 && cancelAnimationFrame(u), setTimeout(n);
	}, r = setTimeout(t, 35), u = P$2 && requestAnimationFrame(t);
}
function k(n) {
	1 != n && u == e.requestAnimationFrame || ((u = e.requestAnimationFrame) || g)(O);
}
function z$1(n) {
	var t = n.__c;
	"function" == typeof t && (n.__c = void 0, t());
}
function B$1(n) {
	n.__c = n.__();
}
function C$1(n, t) {
	return !n || n.length != t.length || t.some(function(t, r) {
		return !o$1(t, n[r]);
	});
}
function D$1(n, t) {
	return "function" == typeof t ? t(n) : t;
}
// src/doors/board/data/store.ts
/** One value that lives outside the components, and the ones that show it. */
var Store = class {
	#value;
	#listeners = /* @__PURE__ */ new Set();
	constructor(value) {
		this.#value = value;
	}
	get value() {
		return this.#value;
	}
	set(value) {
		if (Object.is(value, this.#value)) return;
		this.#value = value;
		for (const listener of this.#listeners) listener();
	}
	subscribe(listener) {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}
};
function useStore(store) {
	const [, show] = s(store.value);
	d(() => {
		show(store.value);
		return store.subscribe(() => show(store.value));
	}, [store]);
	return store.value;
}
// src/doors/board/data/clock.ts
const TICK = 15e3;
const tick = new Store(0);
function runClock() {
	setInterval(() => tick.set(tick.value + 1), TICK);
}
/** The time, for a component that must be drawn again as it passes. */
function useNow() {
	useStore(tick);
	return Date.now();
}
const MINUTE$1 = 6e4;
function span(ms) {
	const minutes = Math.round(ms / MINUTE$1);
	if (minutes < 1) return "under a minute";
	if (minutes < 90) return `${minutes} min`;
	const hours = Math.round(minutes / 60);
	return hours < 48 ? `${hours} h` : `${Math.round(hours / 24)} days`;
}
/** In the reader's zone, with as much of the date as differs from today's. */
function moment(time, now) {
	const [then, today] = [new Date(time), new Date(now)];
	return then.toLocaleString(void 0, {
		hour: "numeric",
		minute: "2-digit",
		...then.toDateString() !== today.toDateString() && {
			month: "short",
			day: "numeric"
		},
		...then.getFullYear() !== today.getFullYear() && { year: "numeric" }
	});
}
// node_modules/eventsource-parser/dist/errors.js
/**
* Error thrown when encountering an issue during parsing.
*
* @public
*/
var ParseError = class extends Error {
	constructor(message, options) {
		super(message);
		this.name = "ParseError";
		this.type = options.type;
		this.field = options.field;
		this.value = options.value;
		this.line = options.line;
	}
};
// node_modules/eventsource-parser/dist/parse.js
/**
* EventSource/Server-Sent Events parser
* @see https://html.spec.whatwg.org/multipage/server-sent-events.html
*/
const LF = 10;
const CR = 13;
const SPACE = 32;
const MAX_FIELD_PREFIX_LENGTH = 6;
/**
* Creates a new EventSource parser.
*
* @param config - Parser configuration. Accepts callbacks (see {@link ParserCallbacks})
*   and options like `maxBufferSize` (see {@link ParserConfig}).
*
* @returns A new EventSource parser, with `feed` and `reset` methods.
* @public
*/
function createParser(config) {
	if (typeof config === "function") throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");
	const { maxBufferSize, onComment, onError, onEvent, onId, onRetry } = config;
	const pendingFragments = [];
	let pendingFragmentsLength = 0;
	let bomPrefix = "";
	let id;
	let data = "";
	let dataLines = 0;
	let eventType;
	let terminated = false;
	let skippingLine = false;
	let skipNextLineFeed = false;
	/**
	* Feeds a chunk of the SSE stream to the parser. Any trailing bytes that do
	* not yet form a complete line are held back and prepended to the next chunk,
	* so callers can pass arbitrary slices of the stream without worrying about
	* line boundaries.
	*
	* Per the SSE spec, one leading UTF-8 BOM is stripped before parsing,
	* even when split across chunks. This handles both the raw 3-byte form (0xEF 0xBB
	* 0xBF) and a single decoded U+FEFF, so a leading BOM is ignored regardless of
	* how the caller decoded the bytes.
	*
	* @see https://html.spec.whatwg.org/multipage/server-sent-events.html#parsing-an-event-stream
	*/
	function feed(chunk) {
		if (terminated) throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");
		if (bomPrefix !== void 0) {
			chunk = bomPrefix + chunk;
			if (chunk === "" || chunk === "ï" || chunk === "ï»") {
				bomPrefix = chunk;
				return;
			}
			bomPrefix = void 0;
			chunk = chunk.replace(/^(?:\uFEFF|\xEF\xBB\xBF)/, "");
		}
		if (skippingLine || skipNextLineFeed) {
			chunk = resumeAfterSkip(chunk);
			if (!chunk) return;
		}
		if (!pendingFragments.length) {
			const trailing = processLines(chunk);
			if (trailing !== "") storeTrailing(trailing);
			checkForBufferOverflow();
			return;
		}
		if (chunk.indexOf("\n") === -1 && chunk.indexOf("\r") === -1) {
			if (pendingFragmentsLength < MAX_FIELD_PREFIX_LENGTH) {
				if (!shouldBufferTrailing(pendingFragments.join("") + chunk.slice(0, MAX_FIELD_PREFIX_LENGTH - pendingFragmentsLength))) {
					pendingFragments.length = 0;
					pendingFragmentsLength = 0;
					skippingLine = true;
					return;
				}
			}
			pendingFragments.push(chunk);
			pendingFragmentsLength += chunk.length;
			checkForBufferOverflow();
			return;
		}
		pendingFragments.push(chunk);
		const input = pendingFragments.join("");
		pendingFragments.length = 0;
		pendingFragmentsLength = 0;
		storeTrailing(processLines(input));
		checkForBufferOverflow();
	}
	function resumeAfterSkip(chunk) {
		if (chunk.length === 0) return chunk;
		if (skipNextLineFeed) {
			skipNextLineFeed = false;
			return chunk.charCodeAt(0) === LF ? chunk.slice(1) : chunk;
		}
		const crIndex = chunk.indexOf("\r");
		const lfIndex = chunk.indexOf("\n");
		const lineEnd = crIndex === -1 ? lfIndex : lfIndex === -1 ? crIndex : crIndex < lfIndex ? crIndex : lfIndex;
		if (lineEnd === -1) return "";
		if (lineEnd === chunk.length - 1 && chunk.charCodeAt(lineEnd) === CR) {
			skippingLine = false;
			skipNextLineFeed = true;
			return "";
		}
		skippingLine = false;
		return chunk.slice(lineEnd + (chunk.charCodeAt(lineEnd) === CR && chunk.charCodeAt(lineEnd + 1) === LF ? 2 : 1));
	}
	function storeTrailing(trailing) {
		if (!trailing) return;
		if (trailing.charCodeAt(trailing.length - 1) === CR) {
			parseLine(trailing, 0, trailing.length - 1);
			if (checkForBufferOverflow()) return;
			skipNextLineFeed = true;
			return;
		}
		if (shouldBufferTrailing(trailing)) {
			pendingFragments.push(trailing);
			pendingFragmentsLength = trailing.length;
			return;
		}
		skippingLine = true;
	}
	function shouldBufferTrailing(trailing) {
		const firstCharCode = trailing.charCodeAt(0);
		return firstCharCode === 58 && !!onComment || firstCharCode === 100 && isPotentialField(trailing, "data") || firstCharCode === 101 && isPotentialField(trailing, "event") || firstCharCode === 105 && isPotentialField(trailing, "id") || firstCharCode === 114 && isPotentialField(trailing, "retry");
	}
	function checkForBufferOverflow() {
		if (terminated) return true;
		if (maxBufferSize === void 0) return false;
		if (pendingFragmentsLength + data.length <= maxBufferSize) return false;
		terminated = true;
		pendingFragments.length = 0;
		pendingFragmentsLength = 0;
		id = void 0;
		data = "";
		dataLines = 0;
		eventType = void 0;
		skippingLine = false;
		skipNextLineFeed = false;
		onError === null || onError === void 0 || onError(new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, { type: "max-buffer-size-exceeded" }));
		return true;
	}
	/**
	* Splits `chunk` into SSE lines and dispatches each to the appropriate handler.
	* Returns any trailing bytes that did not terminate with a line break, so the
	* caller can prepend them to the next chunk.
	*
	* The SSE spec permits three line terminators: `\n`, `\r`, and `\r\n`. Real-world
	* streams almost always use plain `\n`, so we take a fast path when no `\r` is
	* present in the chunk. The slow path is spec-correct but does more work per line.
	*/
	function processLines(chunk) {
		let searchIndex = 0;
		if (chunk.indexOf("\r") === -1) {
			let lfIndex = chunk.indexOf("\n", searchIndex);
			while (lfIndex !== -1) {
				if (searchIndex === lfIndex) {
					if (id !== void 0) onId === null || onId === void 0 || onId(id);
					if (dataLines > 0) onEvent === null || onEvent === void 0 || onEvent({
						id,
						event: eventType,
						data
					});
					id = void 0;
					data = "";
					dataLines = 0;
					eventType = void 0;
					searchIndex = lfIndex + 1;
					lfIndex = chunk.indexOf("\n", searchIndex);
					continue;
				}
				const firstCharCode = chunk.charCodeAt(searchIndex);
				if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
					const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5;
					const value = chunk.slice(valueStart, lfIndex);
					if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
						if (id !== void 0) onId === null || onId === void 0 || onId(id);
						onEvent === null || onEvent === void 0 || onEvent({
							id,
							event: eventType,
							data: value
						});
						id = void 0;
						data = "";
						eventType = void 0;
						searchIndex = lfIndex + 2;
						lfIndex = chunk.indexOf("\n", searchIndex);
						continue;
					}
					data = dataLines === 0 ? value : `${data}\n${value}`;
					dataLines++;
				} else if (isEventPrefix(chunk, searchIndex, firstCharCode)) eventType = chunk.slice(chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6, lfIndex) || void 0;
				else parseLine(chunk, searchIndex, lfIndex);
				if (checkForBufferOverflow()) return "";
				searchIndex = lfIndex + 1;
				lfIndex = chunk.indexOf("\n", searchIndex);
			}
			return chunk.slice(searchIndex);
		}
		let crIndex = chunk.indexOf("\r", searchIndex);
		let lfIndex = chunk.indexOf("\n", searchIndex);
		while (searchIndex < chunk.length) {
			let lineEnd = -1;
			if (crIndex !== -1 && lfIndex !== -1) lineEnd = crIndex < lfIndex ? crIndex : lfIndex;
			else if (crIndex !== -1) {
				if (crIndex === chunk.length - 1) lineEnd = -1;
				else lineEnd = crIndex;
			} else if (lfIndex !== -1) lineEnd = lfIndex;
			if (lineEnd === -1) break;
			parseLine(chunk, searchIndex, lineEnd);
			if (checkForBufferOverflow()) return "";
			searchIndex = lineEnd + 1;
			if (chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF) searchIndex++;
			if (crIndex !== -1 && crIndex < searchIndex) crIndex = chunk.indexOf("\r", searchIndex);
			if (lfIndex !== -1 && lfIndex < searchIndex) lfIndex = chunk.indexOf("\n", searchIndex);
		}
		return chunk.slice(searchIndex);
	}
	function parseLine(chunk, start, end) {
		if (start === end) {
			dispatchEvent();
			return;
		}
		const firstCharCode = chunk.charCodeAt(start);
		if (isDataPrefix(chunk, start, firstCharCode)) {
			const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5;
			const value = chunk.slice(valueStart, end);
			data = dataLines === 0 ? value : `${data}\n${value}`;
			dataLines++;
			return;
		}
		if (isEventPrefix(chunk, start, firstCharCode)) {
			eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
			return;
		}
		if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
			const value = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
			if (!value.includes("\0")) id = value;
			return;
		}
		if (firstCharCode === 58) {
			if (onComment) {
				const line = chunk.slice(start, end);
				onComment(line.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
			}
			return;
		}
		const line = chunk.slice(start, end);
		const fieldSeparatorIndex = line.indexOf(":");
		if (fieldSeparatorIndex === -1) {
			processField(line, "", line);
			return;
		}
		const field = line.slice(0, fieldSeparatorIndex);
		const offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1;
		processField(field, line.slice(fieldSeparatorIndex + offset), line);
	}
	function processField(field, value, line) {
		switch (field) {
			case "event":
				eventType = value || void 0;
				break;
			case "data":
				data = dataLines === 0 ? value : `${data}\n${value}`;
				dataLines++;
				break;
			case "id":
				if (!value.includes("\0")) id = value;
				break;
			case "retry":
				if (/^\d+$/.test(value)) onRetry === null || onRetry === void 0 || onRetry(parseInt(value, 10));
				else onError === null || onError === void 0 || onError(new ParseError(`Invalid \`retry\` value: "${value}"`, {
					type: "invalid-retry",
					value,
					line
				}));
				break;
			default: onError === null || onError === void 0 || onError(new ParseError(`Unknown field "${field.length > 20 ? `${field.slice(0, 20)}…` : field}"`, {
				type: "unknown-field",
				field,
				value,
				line
			}));
		}
	}
	function dispatchEvent() {
		if (id !== void 0) onId === null || onId === void 0 || onId(id);
		if (dataLines > 0) onEvent === null || onEvent === void 0 || onEvent({
			id,
			event: eventType,
			data
		});
		id = void 0;
		data = "";
		dataLines = 0;
		eventType = void 0;
	}
	function reset(options = {}) {
		if (options.consume && pendingFragments.length > 0) {
			const incompleteLine = pendingFragments.join("");
			parseLine(incompleteLine, 0, incompleteLine.length);
		}
		bomPrefix = "";
		id = void 0;
		data = "";
		dataLines = 0;
		eventType = void 0;
		pendingFragments.length = 0;
		pendingFragmentsLength = 0;
		terminated = false;
		skippingLine = false;
		skipNextLineFeed = false;
	}
	return {
		feed,
		reset
	};
}
/**
* Checks if `chunk` starts with the literal `data:` at index `i`.
*
* Equivalent to `chunk.startsWith('data:', i)`, but benchmarks show this
* hand-unrolled char-code comparison is ~20% faster on common event types.
* The caller passes `firstCharCode` (the code at `i`) so it can be reused
* across prefix checks.
*
* ASCII: 'd' = 100, 'a' = 97, 't' = 116, 'a' = 97, ':' = 58
*/
function isDataPrefix(chunk, i, firstCharCode) {
	return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
/**
* Checks if `chunk` starts with the literal `event:` at index `i`.
*
* See {@link isDataPrefix} for why this is hand-unrolled rather than using
* `String.prototype.startsWith`.
*
* ASCII: 'e' = 101, 'v' = 118, 'e' = 101, 'n' = 110, 't' = 116, ':' = 58
*/
function isEventPrefix(chunk, i, firstCharCode) {
	return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}
function isPotentialField(line, field) {
	let i = 1;
	while (i < line.length && i < field.length) {
		if (line.charCodeAt(i) !== field.charCodeAt(i)) return false;
		i++;
	}
	return line.length <= field.length || line.charCodeAt(field.length) === 58;
}
// src/doors/board/data/secrets.ts
/** Boards behind one proxy share an origin, and must not send each other's tokens. */
function privateKey(name) {
	return `readyq ${location.pathname} ${name}`;
}
const TOKEN = `readyq token ${location.pathname}`;
/** Holds when the token was last forgotten: for all tabs, and in each tab the last time that it knows of. */
const FORGOTTEN = `readyq forgotten ${location.pathname}`;
function storedToken() {
	return sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN);
}
function storeToken(token, pastThisTab) {
	(pastThisTab ? sessionStorage : localStorage).removeItem(TOKEN);
	(pastThisTab ? localStorage : sessionStorage).setItem(TOKEN, token);
}
function forgetToken() {
	localStorage.removeItem(TOKEN);
	localStorage.setItem(FORGOTTEN, String(Date.now()));
	leaveIfForgotten();
}
/** A tab that was asleep, or left for another page, hears no event. It looks when it comes back. */
function followForgetting() {
	wipeIfForgotten();
	addEventListener("storage", leaveIfForgotten);
	addEventListener("pageshow", leaveIfForgotten);
	document.addEventListener("visibilitychange", leaveIfForgotten);
}
function leaveIfForgotten() {
	if (!wipeIfForgotten()) return;
	document.body.replaceChildren();
	location.reload();
}
function wipeIfForgotten() {
	const time = localStorage.getItem(FORGOTTEN);
	if (time === null || time === sessionStorage.getItem(FORGOTTEN)) return false;
	for (const key of Object.keys(sessionStorage)) if (key === TOKEN || key.startsWith(privateKey(""))) sessionStorage.removeItem(key);
	sessionStorage.setItem(FORGOTTEN, time);
	return true;
}
// src/doors/board/data/api.ts
/** The name that the board's writes carry in a task's record. */
const AGENT = "board";
/** The server may go on waiting for GitHub for minutes. Every write of the board is safe to send again. */
const LONGEST_WRITE = 9e4;
var ApiError = class extends Error {
	/** 0 if nothing answered. */
	status;
	code;
	field;
	/** What stands in the way, where a person may overrule it. */
	overrulable;
	constructor(status, { code, message, field, remedy }) {
		super(message);
		this.status = status;
		this.code = code;
		this.field = field;
		this.overrulable = remedy?.find(({ overrules }) => overrules)?.overrules;
	}
	/** Whether the same request may succeed later. */
	get passes() {
		return this.status === 0 || this.status >= 500;
	}
	/** Whether a write was turned down before any of it was made. */
	get isRefusal() {
		return !this.passes && this.status !== 429;
	}
	/** The message, for a write that failed. */
	get ofWrite() {
		if (this.status === 0) return `${this.message} The change may not have been made.`;
		return this.isRefusal || /\bmay\b/.test(this.message) ? this.message : `${this.message} Part of it may be saved.`;
	}
};
function toApiError(error) {
	if (error instanceof ApiError) return error;
	return new ApiError(0, {
		code: "unreachable",
		message: "The server did not answer."
	});
}
/** `path` is relative, so that the board works behind a path prefix. */
async function request(path, init = {}, token = storedToken()) {
	const headers = new Headers(init.headers);
	headers.set("x-readyq-reader", "person");
	if (token !== null) headers.set("authorization", `Bearer ${token}`);
	const response = await fetch(path, {
		...init,
		headers,
		cache: "no-store"
	});
	if (response.ok) return response;
	if (response.status === 401 && token === storedToken()) locked.set(true);
	const reply = await response.json().catch(() => null);
	const unexplained = {
		code: "http",
		message: `The server answered with status ${response.status}.`
	};
	throw new ApiError(response.status, reply?.error?.message ? reply.error : unexplained);
}
async function get(path, signal) {
	return await (await request(path, { signal })).json();
}
async function post(path, body) {
	return await (await request(path, {
		method: "POST",
		headers: { "content-type": "application/json" },
		body: JSON.stringify(body),
		signal: AbortSignal.timeout(LONGEST_WRITE)
	})).json();
}
function actor(force) {
	return {
		agent: AGENT,
		force
	};
}
/** A task as the server has it in memory, which answers even while GitHub does not. */
function shownPath(id) {
	return taskPath(id, "?skipComments");
}
function taskPath(id, rest = "") {
	return `tasks/${encodeURIComponent(id)}${rest}`;
}
/** True from a 401 until the server has taken a token. */
const locked = new Store(false);
function keepToken(token, pastThisTab) {
	storeToken(token, pastThisTab);
	locked.set(false);
}
// src/doors/board/data/live.ts
/** Longer than two of the server's heartbeats. A laptop that slept keeps a dead connection open without an error. */
const LONGEST_SILENCE = 75e3;
/** No event tells of a sync that never ends, so the board asks. The server answers from memory. */
const BETWEEN_CHECKS = 1e4;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 1e4;
const connection = new Store("connecting");
/** Goes up when tasks may have changed. */
const changes = new Store(0);
/** Goes up with every sync, also one that changed no task, and now and then between them. */
const syncs = new Store(0);
function refresh() {
	changes.set(changes.value + 1);
	syncs.set(syncs.value + 1);
}
/**
* Listens while the page is in view. A browser gives one server six connections, so hidden tabs must not hold any. The
* event that opens each stream makes up for whatever was missed.
*/
function stayLive() {
	let current = new AbortController();
	function restart() {
		current.abort();
		current = new AbortController();
		if (!document.hidden && !locked.value) keepListening(current.signal);
	}
	document.addEventListener("visibilitychange", restart);
	addEventListener("online", restart);
	addEventListener("offline", restart);
	locked.subscribe(() => {
		if (!locked.value) refresh();
		restart();
	});
	setInterval(() => document.hidden || locked.value || syncs.set(syncs.value + 1), BETWEEN_CHECKS);
	restart();
}
async function keepListening(stop) {
	let pause = FIRST_PAUSE;
	while (!stop.aborted) {
		const status = await listen(stop).catch((error) => toApiError(error).status);
		if (stop.aborted) return;
		if (connection.value === "live") pause = FIRST_PAUSE;
		connection.set(connection.value === "live" || status === 401 ? "connecting" : "lost");
		await new Promise((resolve) => setTimeout(resolve, pause));
		pause = Math.min(2 * pause, LONGEST_PAUSE);
	}
}
async function listen(stop) {
	const silence = new AbortController();
	const watch = () => window.setTimeout(() => silence.abort(), LONGEST_SILENCE);
	let watchdog = watch();
	const parser = createParser({ onEvent({ event, data }) {
		if (event !== "change") return;
		connection.set("live");
		if (JSON.parse(data).ids?.length === 0) syncs.set(syncs.value + 1);
		else refresh();
	} });
	try {
		const reader = (await request("events", { signal: AbortSignal.any([stop, silence.signal]) })).body.pipeThrough(new TextDecoderStream()).getReader();
		for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
			clearTimeout(watchdog);
			watchdog = watch();
			parser.feed(chunk.value);
		}
	} finally {
		clearTimeout(watchdog);
	}
}
// src/doors/board/data/route.ts
const VIEWS = [
	"needs",
	"board",
	"timeline",
	"held",
	"triage",
	"epics",
	"attention"
];
const NO_FILTERS = {
	search: "",
	label: [],
	project: "",
	assignee: "",
	repo: "",
	parent: "",
	milestone: ""
};
const route = new Store({
	...NO_FILTERS,
	view: "board",
	task: "",
	graph: false,
	since: ""
});
function followHistory() {
	const read = () => route.set(readRoute(new URLSearchParams(location.search)));
	addEventListener("popstate", read);
	read();
}
let hasOpened = false;
/** An address that names nothing leaves the first view to the queue. After that, only the person changes the view. */
function openFirstView(needsPerson) {
	if (hasOpened) return;
	hasOpened = true;
	if (!needsPerson || location.search !== "") return;
	history.replaceState(null, "", addressOf({ view: "needs" }));
	route.set({
		...route.value,
		view: "needs"
	});
}
function readRoute(query) {
	const text = (name) => query.get(name) ?? "";
	return {
		view: VIEWS.find((view) => view === text("view")) ?? "board",
		search: text("search"),
		label: query.getAll("label").filter(Boolean),
		project: text("project"),
		assignee: text("assignee"),
		repo: text("repo"),
		parent: text("parent"),
		milestone: text("milestone"),
		since: text("since"),
		task: text("task"),
		graph: query.has("graph")
	};
}
/** The address and the API spell filters alike. */
function filterQuery({ search, label, project, assignee, repo, parent, milestone }) {
	const pairs = [...Object.entries({
		search,
		project,
		assignee,
		repo,
		parent,
		milestone
	}), ...label.map((name) => ["label", name])];
	return new URLSearchParams(pairs.filter(([, value]) => value !== ""));
}
function isFiltered(filters) {
	return filterQuery(filters).size > 0;
}
function addressOf(change) {
	const next = {
		...route.value,
		...change
	};
	const query = filterQuery(next);
	if (next.view !== "board") query.set("view", next.view);
	if (next.view === "timeline" && next.since !== "") query.set("since", next.since);
	if (next.task !== "") query.set("task", next.task);
	if (next.task !== "" && next.graph) query.set("graph", "1");
	return `?${query.toString() || "view=board"}`;
}
/** A run of `typing` makes one entry in the history, so that Back leads to what was there before it. */
function go(change, how = "step") {
	const address = addressOf(change);
	const continues = how === "typing" && history.state === how;
	if (address === addressOf({})) history.replaceState(history.state, "", address);
	else history[continues ? "replaceState" : "pushState"](how, "", address);
	route.set({
		...route.value,
		...change
	});
}
/** What makes an `<a>` go there without a page load, yet still open in a new tab when asked. */
function linkTo(change) {
	return {
		href: addressOf(change),
		onClick(event) {
			if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
			event.preventDefault();
			go(change);
		}
	};
}
const TYPING_PAUSE = 150;
/** The filters to read with. A search waits for a pause in the typing, since each list is a request of its own. */
function useFilters() {
	const place = useStore(route);
	const [search, setSearch] = s(place.search);
	d(() => {
		const timer = setTimeout(() => setSearch(place.search), place.search === "" ? 0 : TYPING_PAUSE);
		return () => clearTimeout(timer);
	}, [place.search]);
	return {
		...place,
		search
	};
}
// src/doors/board/data/use-loaded.ts
/** A burst of changes costs one read in this time, and one after it. */
const BETWEEN_READS = 250;
const BEFORE_RETRY = 3e3;
const LONGEST_READ = 6e4;
const MOST_KEPT = 200;
/** The latest answers, so that what has been seen can be seen again while the server is down. */
const KEPT = /* @__PURE__ */ new Map();
function keep(key, data) {
	KEPT.delete(key);
	KEPT.set(key, {
		data,
		at: Date.now()
	});
	if (KEPT.size > MOST_KEPT) KEPT.delete(KEPT.keys().next().value);
}
/**
* Loads when `key` changes, and again when `trigger` does. With no trigger it loads once and never retries.
* With one, `key` must mean the same read everywhere on the page. `rest` is the least time after a read that succeeded.
*/
function useLoaded(key, load, trigger = changes, rest = BETWEEN_READS) {
	const [last, setLast] = s({});
	d(() => {
		const stop = new AbortController();
		let [due, reading, retry] = [
			false,
			false,
			0
		];
		async function read() {
			clearTimeout(retry);
			try {
				const data = await load(AbortSignal.any([stop.signal, AbortSignal.timeout(LONGEST_READ)]));
				if (stop.signal.aborted) return false;
				if (trigger) keep(key, data);
				setLast({
					key,
					data
				});
				return true;
			} catch (thrown) {
				if (stop.signal.aborted) return false;
				const error = toApiError(thrown);
				if (error.status === 404) KEPT.delete(key);
				const kept = trigger && error.passes ? KEPT.get(key) : void 0;
				setLast((before) => {
					if (error.status === 404) return {
						key,
						error
					};
					if (before.key === key || !kept) return {
						...before,
						key,
						error
					};
					return {
						key,
						data: kept.data,
						error,
						keptFrom: kept.at
					};
				});
				if (trigger && error.passes) retry = window.setTimeout(() => void catchUp(), Math.max(BEFORE_RETRY, rest));
				return false;
			}
		}
		async function catchUp() {
			due = true;
			if (reading) return;
			reading = true;
			while (due && !stop.signal.aborted) {
				due = false;
				const pause = await read() ? rest : BETWEEN_READS;
				await new Promise((resolve) => setTimeout(resolve, pause));
			}
			reading = false;
		}
		catchUp();
		const unsubscribe = trigger?.subscribe(() => void catchUp());
		return () => {
			stop.abort();
			clearTimeout(retry);
			unsubscribe?.();
		};
	}, [key, trigger]);
	const pending = last.key !== key;
	return {
		data: last.data,
		error: pending ? void 0 : last.error,
		pending,
		keptFrom: last.keptFrom
	};
}
function useGet(path, trigger) {
	return useLoaded(path, (signal) => get(path, signal), trigger);
}
// src/doors/board/data/queue.ts
const QueueContext = Q$1(null);
function useQueue() {
	return T(QueueContext);
}
const STALLED_AFTER = 15e3;
/** A sync is timed from when this page first saw it, since the server's clock may differ from the browser's. */
function useLiveQueue() {
	const { data, error } = useGet("queue", syncs);
	const seen = _(/* @__PURE__ */ new Map());
	const running = data?.repos.filter(({ syncingSince }) => syncingSince !== null) ?? [];
	const keys = running.map(({ repo, syncingSince }) => `${repo} ${syncingSince}`);
	const now = Date.now();
	seen.current = new Map(keys.map((key) => [key, seen.current.get(key) ?? now]));
	const stalled = running.filter((_, at) => now - seen.current.get(keys[at]) > STALLED_AFTER).map(({ repo }) => repo);
	return {
		queue: A$1(() => data && {
			...data,
			error,
			stalled
		}, [JSON.stringify([
			data,
			error?.message,
			stalled
		])]),
		error
	};
}
/** Names a task as briefly as the served repositories allow. */
function useNamer() {
	const repos = useQueue().repos.map(({ repo }) => repo);
	return (id) => shortName(id, repos);
}
/** Empty for another tracker's id, as in an export. */
function repoOf(id) {
	return /^([^#]+\/[^#]+)#\d+$/.exec(id)?.[1] ?? "";
}
/** `#12` with one repository, `app#12` among one owner's, and otherwise the whole id. */
function shortName(id, repos) {
	const repo = repoOf(id);
	const served = repos.map((name) => name.toLowerCase());
	if (repo === "" || !served.includes(repo)) return id;
	if (served.length === 1) return id.slice(repo.length);
	const owner = repo.slice(0, repo.indexOf("/") + 1);
	return served.every((name) => name.startsWith(owner)) ? id.slice(owner.length) : id;
}
/** The id that `12`, `#12`, `app#12`, `acme/app#12` or an issue's address stands for, read in the repository `home`. */
function idOfReference(text, home) {
	const address = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)/.exec(text);
	if (address) return `${address[1]}#${address[2]}`.toLowerCase();
	const match = /^(?:(?:([\w.-]+\/)?([\w.-]+))?#)?(\d+)$/.exec(text);
	if (!match || home === "" && !match[1]) return null;
	const [homeOwner, homeName] = home.split("/");
	return `${match[1] ?? `${homeOwner}/`}${match[2] ?? homeName}#${match[3]}`.toLowerCase();
}
// src/doors/board/frame/presses.ts
/** A button with `data-repeats`, such as one that zooms or goes back, is often pressed twice, and does no harm. */
const PRESSED_ONCE = "a, button:not([data-repeats]), [role=option]";
/** The second click of a double one, or a key that is held down, would press whatever the first has put there. */
function ignoreRepeatedPresses() {
	function ignore(event) {
		if (!(event.target instanceof Element) || !event.target.closest(PRESSED_ONCE)) return;
		event.preventDefault();
		event.stopPropagation();
	}
	addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
	addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);
}
/** When a button goes after it was pressed, the focus moves to the nearest control and not to the top of the page. */
function keepFocusNearPresses() {
	let pressed = null;
	addEventListener("pointerdown", () => pressed = null, true);
	addEventListener("click", (event) => {
		const button = event.target instanceof Element && event.target.closest("button");
		pressed = button ? {
			button,
			around: event.composedPath()
		} : null;
	}, true);
	new MutationObserver(() => {
		if (!pressed || pressed.button.isConnected) return;
		const { around } = pressed;
		pressed = null;
		if (document.activeElement !== document.body) return;
		around.filter((box) => box instanceof Element && box.isConnected).flatMap((box) => [...box.querySelectorAll("a[href], button:enabled, select")]).find((control) => control.checkVisibility({ visibilityProperty: true }))?.focus({ preventScroll: true });
	}).observe(document.body, {
		childList: true,
		subtree: true
	});
}
// src/doors/board/data/states.ts
const STATE_NAMES = {
	ready: "Ready",
	"in-progress": "In progress",
	rework: "Rework",
	"in-review": "In review",
	blocked: "Blocked",
	closed: "Closed",
	held: "Held",
	triage: "Triage",
	epic: "Epic",
	ignored: "Ignored",
	open: "Open",
	missing: "Unreadable"
};
const PRIORITY_NAMES = [
	"P0 Urgent",
	"P1 High",
	"P2 Normal",
	"P3 Low",
	"P4 Lowest"
];
/** Leaves out the usual spellings of what a card already shows: its state, priority and size. */
function plainLabels(labels, state) {
	return labels.filter((label) => label !== state && !/^(?:ready|blocked|p[0-4]|(?:priority|size)\s*[:/].*)$/i.test(label));
}
// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f = Symbol.for("pv"), o = 0;
function a(t, e, n$1, u, a, i) {
	e || (e = {});
	var c, l, p = e;
	if ("ref" in p && "function" != typeof t) for (l in p = {}, e) "ref" == l ? c = e[l] : p[l] = e[l];
	var s = {
		type: t,
		props: p,
		key: n$1,
		ref: c,
		__k: null,
		__: null,
		__b: 0,
		__e: null,
		__c: null,
		constructor: f,
		__v: --o,
		__i: -1,
		__u: 0
	};
	return (a || i) && (s.__source = a, s.__self = i), n.vnode && n.vnode(s), s;
}
// src/doors/board/parts/icon.tsx
const RING = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2Z";
const PATHS = {
	ready: `${RING}M7 5.8 10 8l-3 2.2Z`,
	"in-progress": `${RING}M8 5v3l2 1.5`,
	rework: "M3 8a5 5 0 1 0 1.6-3.7M4.3 1.8v2.8h2.8",
	"in-review": "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8ZM8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z",
	blocked: `${RING}M5.5 8h5`,
	closed: `${RING}M5.5 8.2l1.8 1.8 3.2-3.7`,
	held: `${RING}M6.5 6v4M9.5 6v4`,
	triage: "M2 9l2-6h8l2 6v4H2ZM2 9h3.5l1 2h3l1-2H14",
	epic: "M8 2l6 3-6 3-6-3ZM2 8l6 3 6-3M2 11l6 3 6-3",
	ignored: `${RING}M4 12l8-8`,
	open: RING,
	missing: `${RING}M8 5v3.5M8 11v0`,
	alert: "M8 2.5 14.5 13.5h-13ZM8 6.5v3M8 11.5v0",
	pull: "M4 2.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3ZM4 5.5v8M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3ZM12 10.5V6a2 2 0 0 0-2-2H8",
	graph: "M1.5 6h4v4h-4ZM10.5 2h4v4h-4ZM10.5 10h4v4h-4ZM5.5 8H8M10.5 4H8v8h2.5",
	search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.5 10.5l3 3",
	filter: "M2 4h12M4.5 8h7M6.5 12h3",
	plus: "M8 3v10M3 8h10",
	minus: "M3 8h10",
	tick: "M3 8.5l3.2 3.2L13 4.8",
	question: `${RING}M6.3 6.4A1.8 1.8 0 1 1 8 8.3v.5M8 11v0`,
	onward: "M3 8h10M9 4l4 4-4 4",
	cross: "M4 4l8 8M12 4l-8 8",
	outside: "M7 3H3v10h10V9M9.5 2.5h4v4M13.5 2.5l-6 6",
	keyboard: "M1.5 4h13v8h-13ZM4.5 6.8v0M8 6.8v0M11.5 6.8v0M5.5 9.5h5",
	person: "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5ZM3 13.5c.5-2.5 2.5-3.5 5-3.5s4.5 1 5 3.5",
	agent: "M3 5h10v8H3ZM8 5V2.5M6 8.5v1M10 8.5v1"
};
function Icon({ name }) {
	return /* @__PURE__ */ a("svg", {
		class: "icon",
		viewBox: "0 0 16 16",
		"aria-hidden": "true",
		children: /* @__PURE__ */ a("path", { d: PATHS[name] })
	});
}
/** A button that shows only an icon. `hotkey` is added to its tooltip. */
function IconButton(props) {
	const { icon, label, hotkey, onClick } = props;
	return /* @__PURE__ */ a("button", {
		type: "button",
		class: "quiet square",
		"data-repeats": true,
		"aria-label": label,
		title: `${label} (${hotkey})`,
		onClick,
		children: /* @__PURE__ */ a(Icon, { name: icon })
	});
}
/** Each state has a shape as well as a colour. `named` is for where no word for the state stands beside it. */
function StateIcon({ state, named }) {
	return /* @__PURE__ */ a("span", {
		class: "state-icon",
		"data-state": state,
		title: named ? STATE_NAMES[state] : void 0,
		children: [/* @__PURE__ */ a(Icon, { name: state }), named && /* @__PURE__ */ a("span", {
			class: "unseen",
			children: [STATE_NAMES[state], ": "]
		})]
	});
}
// src/doors/board/parts/dialog.tsx
/** A modal dialog that is open for as long as it is drawn. The browser keeps focus inside it, and hands it back. */
function Dialog({ title, size, onClose, children }) {
	const ref = _(null);
	const heading = j();
	d(() => {
		const dialog = ref.current;
		dialog.showModal();
		return () => dialog.close();
	}, []);
	function cancelled(event) {
		event.preventDefault();
		onClose?.();
	}
	function closed() {
		if (!ref.current?.isConnected) return;
		if (onClose) onClose();
		else ref.current.showModal();
	}
	return /* @__PURE__ */ a("dialog", {
		ref,
		class: size,
		"aria-labelledby": heading,
		onCancel: cancelled,
		onClose: closed,
		children: [/* @__PURE__ */ a("header", { children: [/* @__PURE__ */ a("h2", {
			id: heading,
			children: title
		}), onClose && /* @__PURE__ */ a(IconButton, {
			icon: "cross",
			label: "Dismiss",
			hotkey: "Esc",
			onClick: onClose
		})] }), children]
	});
}
// src/doors/board/parts/prose.tsx
const CODE_OR_REFERENCE = /(`[^`\n]{1,200}`|(?<![\w./#&-])(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d{1,10}\b)/;
/** Text, in which code spans are set as code and references lead to their tasks. `about` is whose `#12` it is; without it, nothing is a link. */
function Prose({ text, about }) {
	const { repos } = useQueue();
	return /* @__PURE__ */ a($$1, { children: text.split(CODE_OR_REFERENCE).map((part, at) => {
		if (at % 2 === 0) return part;
		if (part.startsWith("`")) return /* @__PURE__ */ a("code", { children: part.slice(1, -1) }, at);
		const id = about === void 0 ? null : idOfReference(part, repoOf(about));
		if (id === null || !repos.some(({ repo }) => repo.toLowerCase() === repoOf(id))) return part;
		return /* @__PURE__ */ a("a", {
			...linkTo({ task: id }),
			children: part
		}, at);
	}) });
}
// src/doors/board/parts/notice.tsx
function Notice({ tone, children }) {
	return /* @__PURE__ */ a("div", {
		class: `notice ${tone}`,
		role: tone === "error" ? "alert" : "status",
		children: [/* @__PURE__ */ a(Icon, { name: tone === "info" ? "missing" : "alert" }), /* @__PURE__ */ a("div", { children })]
	});
}
function ReadProblem({ error, retry = refresh }) {
	return /* @__PURE__ */ a(Notice, {
		tone: "error",
		children: [
			/* @__PURE__ */ a(Prose, { text: error.message }),
			" ",
			/* @__PURE__ */ a("button", {
				type: "button",
				class: "link",
				onClick: retry,
				children: "Try again"
			})
		]
	});
}
/** For an answer that the board had kept, and that may be older than the rest of the page. */
function KeptFrom({ time }) {
	if (time === void 0) return null;
	return /* @__PURE__ */ a(Notice, {
		tone: "info",
		children: [
			"This is as you last saw it, at ",
			moment(time, Date.now()),
			"."
		]
	});
}
function WriteProblem({ writer: { error, insist } }) {
	if (!error) return null;
	const obstacle = error.code === "not-your-claim" ? "An agent has claimed this task or one that the change touches" : error.overrulable;
	if (obstacle) {
		const isUnlanded = error.code === "not-landed";
		return /* @__PURE__ */ a(Notice, {
			tone: "error",
			children: [
				/* @__PURE__ */ a(Prose, { text: isUnlanded ? error.message : `${obstacle}, so nothing was changed.` }),
				" ",
				/* @__PURE__ */ a("button", {
					type: "button",
					class: "link",
					onClick: insist,
					children: isUnlanded ? "Close it anyway" : "Change it anyway"
				})
			]
		});
	}
	return /* @__PURE__ */ a(Notice, {
		tone: "error",
		children: /* @__PURE__ */ a(Prose, { text: error.ofWrite })
	});
}
/** Fills a region that has nothing else to show. */
function Blank({ title, children }) {
	return /* @__PURE__ */ a("div", {
		class: "blank",
		children: [/* @__PURE__ */ a("h2", { children: title }), children]
	});
}
// src/doors/board/forms/token-form.tsx
/** Opens over the page, so that a token which stops working costs no typed text. */
function TokenForm() {
	const [token, setToken] = s("");
	const [remember, setRemember] = s(false);
	const [problem, setProblem] = s("");
	async function submit() {
		setProblem("");
		const error = await request("queue", {}, token.trim()).then(() => null, toApiError);
		if (error?.status === 401) setProblem("The server did not accept that token.");
		else if (error?.status === 0) setProblem(error.message);
		else keepToken(token.trim(), remember);
	}
	return /* @__PURE__ */ a(Dialog, {
		title: "This board needs a token",
		size: "small",
		children: /* @__PURE__ */ a("form", {
			onSubmit: (event) => {
				event.preventDefault();
				submit();
			},
			children: [/* @__PURE__ */ a("div", {
				class: "fields",
				children: [
					/* @__PURE__ */ a("p", {
						class: "wide faint",
						children: [
							"Enter the ",
							/* @__PURE__ */ a("code", { children: "READYQ_API_TOKEN" }),
							" that the server was started with."
						]
					}),
					/* @__PURE__ */ a("label", {
						class: "wide",
						children: ["Token", /* @__PURE__ */ a("input", {
							type: "password",
							required: true,
							autofocus: true,
							autocomplete: "current-password",
							pattern: "[ -~]+",
							title: "Letters, digits and punctuation, with no accents",
							value: token,
							onInput: (event) => setToken(event.currentTarget.value)
						})]
					}),
					/* @__PURE__ */ a("label", {
						class: "wide check",
						children: [/* @__PURE__ */ a("input", {
							type: "checkbox",
							checked: remember,
							onChange: () => setRemember(!remember)
						}), "Remember it on this device"]
					})
				]
			}), /* @__PURE__ */ a("footer", { children: [problem && /* @__PURE__ */ a(Notice, {
				tone: "error",
				children: problem
			}), /* @__PURE__ */ a("button", {
				type: "submit",
				class: "primary",
				children: "Open the board"
			})] })]
		})
	});
}
// src/doors/board/data/overlay.ts
/** The dialog that is open. `edit`, `close`, `release` and `accept` concern the task in the panel, and `accept-listed` one under Needs you. */
const overlay = new Store(null);
function closeOverlay() {
	overlay.set(null);
}
// src/doors/board/data/views.ts
const VIEW_NAMES = {
	needs: "Needs you",
	board: "Board",
	timeline: "Timeline",
	held: "Held",
	triage: "Triage",
	epics: "Epics",
	attention: "Needs attention"
};
/** The view that has each state's column. A view's columns are in this order. */
const VIEW_OF = {
	ready: "board",
	"in-progress": "board",
	"in-review": "board",
	rework: "board",
	blocked: "board",
	closed: "board",
	held: "held",
	triage: "triage",
	epic: "epics",
	ignored: null
};
const COLUMNS = new Map(VIEWS.map((view) => [view, Object.keys(VIEW_OF).filter((state) => VIEW_OF[state] === view)]));
/** How many tasks of each view pass the filters, if any are set. The Board in view has counts of its own. */
function useMatches() {
	const filters = useFilters();
	const isOnBoard = useStore(route).view === "board";
	const views = VIEWS.filter((view) => view === "needs" || COLUMNS.get(view).length > 0 && !(view === "board" && isOnBoard));
	const query = filterQuery({
		...filters,
		search: filters.search.trim()
	}).toString();
	const { data, error } = useLoaded(`matches ${isOnBoard} ${query}`, async (signal) => {
		const count = async (view) => {
			return [view, (await get(`${view === "needs" ? "board/needs?" : `tasks?state=${COLUMNS.get(view).join()}&`}${query}&limit=1`, signal)).total];
		};
		return isFiltered(filters) ? Object.fromEntries(await Promise.all(views.map(count))) : {};
	});
	return isFiltered(filters) && !error && data || {};
}
// src/doors/board/data/sentences.ts
/** The words with which a reason speaks of its own task, where another sentence names it. */
const LEAD_WORDS = /* @__PURE__ */ new Set([
	"it",
	"is",
	"in",
	"a"
]);
function wordsOf(text) {
	return text.toLowerCase().match(/[\p{L}\p{N}#/]+/gu) ?? [];
}
/**
* A fault of the task itself, such as a cycle, is among its reasons and again among what is in its way, there with a
* remedy as its last sentence. Of such a repeat, this keeps only the remedy.
*/
function withoutRepeats(sentences) {
	const said = sentences.map((sentence) => wordsOf(sentence).filter((word) => !LEAD_WORDS.has(word)));
	const shortened = sentences.map((sentence, at) => {
		const [, trouble, remedy] = /^(.+\.) ([A-Z][^.]+\.)$/s.exec(sentence) ?? [];
		const words = new Set(wordsOf(trouble ?? ""));
		return remedy && said.slice(0, at).some((earlier) => earlier.every((word) => words.has(word))) ? remedy : sentence;
	});
	return [...new Set(shortened)];
}
// src/doors/board/frame/banners.tsx
const NOTED = "readyq dismissed notice";
/** Every reason to doubt what the board shows. Whatever covers the page shows these again. */
function Doubts() {
	const { repos, syncedAt, readOnly, error, stalled } = useQueue();
	const isLost = useStore(connection) === "lost" || error?.status === 0;
	const now = useNow();
	return /* @__PURE__ */ a($$1, { children: [
		isLost && /* @__PURE__ */ a(Notice, {
			tone: "warning",
			children: [
				"The server cannot be reached",
				readOnly ? "" : `, so these tasks are as of ${moment(syncedAt, now)}`,
				". The board keeps trying."
			]
		}),
		!isLost && error && error.status !== 401 && /* @__PURE__ */ a(ReadProblem, { error }),
		repos.map(({ repo, problem, syncedAt: last }) => {
			const asOf = last === null ? "" : `, so its tasks are as of ${moment(last, now)}`;
			if (problem !== null) return /* @__PURE__ */ a(Notice, {
				tone: "warning",
				children: [
					"The latest sync of ",
					repo,
					" failed",
					asOf,
					". ",
					/* @__PURE__ */ a(Prose, {
						text: problem,
						about: ""
					})
				]
			}, repo);
			if (last === null) return /* @__PURE__ */ a(Notice, {
				tone: "info",
				children: [
					"The first sync of ",
					repo,
					" is under way."
				]
			}, repo);
			return !isLost && stalled.includes(repo) && /* @__PURE__ */ a(Notice, {
				tone: "warning",
				children: [
					"The sync of ",
					repo,
					" is still waiting for GitHub",
					asOf,
					"."
				]
			}, repo);
		})
	] });
}
function Banners() {
	const [noted, setNoted] = s(() => localStorage.getItem(NOTED));
	const withheld = useQueue().repos.find((repo) => repo.withheld !== null)?.withheld;
	return /* @__PURE__ */ a("div", {
		class: "banners",
		children: [/* @__PURE__ */ a(Doubts, {}), withheld && withheld !== noted && /* @__PURE__ */ a(Notice, {
			tone: "info",
			children: [
				"This server does not update labels or briefings. ",
				/* @__PURE__ */ a(Prose, {
					text: withheld,
					about: ""
				}),
				" ",
				/* @__PURE__ */ a("button", {
					type: "button",
					class: "link",
					onClick: () => {
						localStorage.setItem(NOTED, withheld);
						setNoted(withheld);
					},
					children: "Dismiss"
				})
			]
		})]
	});
}
// src/doors/board/panel/task-line.tsx
/** A task that is known only by its id, on one line. */
function TaskLine({ id }) {
	const name = useNamer();
	const { repos, readOnly } = useQueue();
	const isServed = readOnly || repos.some(({ repo }) => repo.toLowerCase() === repoOf(id));
	const { data: task, error } = useLoaded(`line ${id}`, async (signal) => isServed ? get(shownPath(id), signal) : null);
	if (task?.id === id) return /* @__PURE__ */ a(KnownTaskLine, { task });
	const isMissing = error?.status === 404;
	return /* @__PURE__ */ a("span", {
		class: "task-line",
		children: [
			/* @__PURE__ */ a(StateIcon, { state: isMissing ? "missing" : "open" }),
			/* @__PURE__ */ a("span", {
				class: "name",
				children: name(id)
			}),
			" ",
			/* @__PURE__ */ a("span", {
				class: "title faint",
				children: isMissing ? "Not found" : isServed ? "" : "In another repository"
			})
		]
	});
}
function KnownTaskLine({ task }) {
	const name = useNamer();
	return /* @__PURE__ */ a("a", {
		class: "task-line",
		...linkTo({ task: task.id }),
		children: [
			/* @__PURE__ */ a(StateIcon, {
				state: task.state,
				named: true
			}),
			/* @__PURE__ */ a("span", {
				class: "name",
				children: name(task.id)
			}),
			" ",
			/* @__PURE__ */ a("bdi", {
				class: "title",
				children: task.title
			})
		]
	});
}
// src/core/model/wording.ts
/** With thousands separators, whatever the machine's locale. */
function figure(count) {
	return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function counted(count, one, many = `${one}s`) {
	return `${figure(count)} ${count === 1 ? one : many}`;
}
/** `40s`, `12m`, `3h 5m` or `4d 2h`. Up to three days are given in hours, as a night's agents add up to that. */
function spanInWords(seconds) {
	const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
	const pair = (count, size, large, small) => `${figure(Math.floor(count / size))}${large}${count % size > 0 ? ` ${count % size}${small}` : ""}`;
	if (Math.round(seconds) < 60) return `${Math.round(seconds)}s`;
	if (minutes < 60) return `${minutes}m`;
	return hours < 72 ? pair(minutes, 60, "h", "m") : pair(hours, 24, "d", "h");
}
// node_modules/@dagrejs/dagre/dist/dagre.esm.js
var Ce = Object.defineProperty;
var Mn = (e, n, t) => n in e ? Ce(e, n, {
	enumerable: !0,
	configurable: !0,
	writable: !0,
	value: t
}) : e[n] = t;
var Rn = (e, n) => {
	for (var t in n) Ce(e, t, {
		get: n[t],
		enumerable: !0
	});
};
var Te = (e, n, t) => Mn(e, typeof n != "symbol" ? n + "" : n, t);
Rn({}, {
	Graph: () => C,
	alg: () => z
});
var In = Object.defineProperty, Re = (e, n) => {
	for (var t in n) In(e, t, {
		get: n[t],
		enumerable: !0
	});
}, K = class {
	constructor(e) {
		this._isDirected = !0, this._isMultigraph = !1, this._isCompound = !1, this._nodes = Object.create(null), this._in = Object.create(null), this._preds = Object.create(null), this._out = Object.create(null), this._sucs = Object.create(null), this._edgeObjs = Object.create(null), this._edgeLabels = Object.create(null), this._nodeCount = 0, this._edgeCount = 0, this._defaultNodeLabelFn = () => {}, this._defaultEdgeLabelFn = () => {}, e && (this._isDirected = "directed" in e ? e.directed : !0, this._isMultigraph = "multigraph" in e ? e.multigraph : !1, this._isCompound = "compound" in e ? e.compound : !1), this._isCompound && (this._parent = Object.create(null), this._children = Object.create(null), this._children["\0"] = Object.create(null));
	}
	isDirected() {
		return this._isDirected;
	}
	isMultigraph() {
		return this._isMultigraph;
	}
	isCompound() {
		return this._isCompound;
	}
	setGraph(e) {
		return this._label = e, this;
	}
	graph() {
		return this._label;
	}
	setDefaultNodeLabel(e) {
		return typeof e != "function" ? this._defaultNodeLabelFn = () => e : this._defaultNodeLabelFn = e, this;
	}
	nodeCount() {
		return this._nodeCount;
	}
	nodes() {
		return Object.keys(this._nodes);
	}
	sources() {
		return this.nodes().filter((e) => this.inEdges(e).length === 0);
	}
	sinks() {
		return this.nodes().filter((e) => this.outEdges(e).length === 0);
	}
	setNodes(e, n) {
		let t = arguments.length > 1;
		return e.forEach((r) => {
			t ? this.setNode(r, n) : this.setNode(r);
		}), this;
	}
	setNode(e, n) {
		return e in this._nodes ? (arguments.length > 1 && (this._nodes[e] = n), this) : (this._nodes[e] = arguments.length > 1 ? n : this._defaultNodeLabelFn(e), this._isCompound && (this._parent[e] = "\0", this._children[e] = Object.create(null), this._children["\0"][e] = !0), this._in[e] = Object.create(null), this._preds[e] = Object.create(null), this._out[e] = Object.create(null), this._sucs[e] = Object.create(null), ++this._nodeCount, this);
	}
	node(e) {
		return this._nodes[e];
	}
	hasNode(e) {
		return e in this._nodes;
	}
	removeNode(e) {
		if (e in this._nodes) {
			let n = (t) => this.removeEdge(this._edgeObjs[t]);
			delete this._nodes[e], this._isCompound && (this._removeFromParentsChildList(e), delete this._parent[e], this.children(e).forEach((t) => {
				this.setParent(t);
			}), delete this._children[e]), Object.keys(this._in[e]).forEach(n), delete this._in[e], delete this._preds[e], Object.keys(this._out[e]).forEach(n), delete this._out[e], delete this._sucs[e], --this._nodeCount;
		}
		return this;
	}
	setParent(e, n) {
		if (!this._isCompound) throw new Error("Cannot set parent in a non-compound graph");
		if (e += "", n === void 0) n = "\0";
		else {
			n += "";
			for (let t = n; t !== void 0; t = this.parent(t)) if (t === e) throw new Error("Setting " + n + " as parent of " + e + " would create a cycle");
			this.setNode(n);
		}
		return this.setNode(e), this._removeFromParentsChildList(e), this._parent[e] = n, this._children[n][e] = !0, this;
	}
	parent(e) {
		if (this._isCompound) {
			let n = this._parent[e];
			if (n !== "\0") return n;
		}
	}
	children(e = "\0") {
		if (this._isCompound) {
			let n = this._children[e];
			if (n) return Object.keys(n);
		} else {
			if (e === "\0") return this.nodes();
			if (this.hasNode(e)) return [];
		}
		return [];
	}
	predecessors(e) {
		let n = this._preds[e];
		if (n) return Object.keys(n);
	}
	successors(e) {
		let n = this._sucs[e];
		if (n) return Object.keys(n);
	}
	neighbors(e) {
		let n = this.predecessors(e);
		if (n) {
			let t = new Set(n), r = this.successors(e);
			if (r) for (let o of r) t.add(o);
			return Array.from(t.values());
		}
	}
	isLeaf(e) {
		var n;
		let t;
		return this.isDirected() ? t = this.successors(e) : t = this.neighbors(e), ((n = t == null ? void 0 : t.length) != null ? n : 0) === 0;
	}
	filterNodes(e) {
		let n = new this.constructor({
			directed: this._isDirected,
			multigraph: this._isMultigraph,
			compound: this._isCompound
		});
		n.setGraph(this.graph()), Object.entries(this._nodes).forEach(([o, i]) => {
			e(o) && n.setNode(o, i);
		}), Object.values(this._edgeObjs).forEach((o) => {
			n.hasNode(o.v) && n.hasNode(o.w) && n.setEdge(o, this.edge(o));
		});
		let t = Object.create(null), r = (o) => {
			let i = this.parent(o);
			return i == null || n.hasNode(i) ? (t[o] = i, i) : i in t ? t[i] : r(i);
		};
		return this._isCompound && n.nodes().forEach((o) => n.setParent(o, r(o))), n;
	}
	setDefaultEdgeLabel(e) {
		return typeof e != "function" ? this._defaultEdgeLabelFn = () => e : this._defaultEdgeLabelFn = e, this;
	}
	edgeCount() {
		return this._edgeCount;
	}
	edges() {
		return Object.values(this._edgeObjs);
	}
	setPath(e, n) {
		if (e.length === 0) return this;
		let t = arguments.length > 1;
		return e.reduce((r, o) => (t ? this.setEdge(r, o, n) : this.setEdge(r, o), o)), this;
	}
	setEdge(e, n, t, r) {
		let o, i, s, a, d = !1;
		typeof e == "object" && e !== null && "v" in e ? (o = e.v, i = e.w, s = e.name, arguments.length === 2 && (a = n, d = !0)) : (o = e, i = n, s = r, arguments.length > 2 && (a = t, d = !0)), o = "" + o, i = "" + i, s !== void 0 && (s = "" + s);
		let l = X(this._isDirected, o, i, s);
		if (l in this._edgeLabels) return d && (this._edgeLabels[l] = a), this;
		if (s !== void 0 && !this._isMultigraph) throw new Error("Cannot set a named edge when isMultigraph = false");
		this.setNode(o), this.setNode(i), this._edgeLabels[l] = d ? a : this._defaultEdgeLabelFn(o, i, s);
		let u = Pn(this._isDirected, o, i, s);
		return o = u.v, i = u.w, Object.freeze(u), this._edgeObjs[l] = u, Se(this._preds[i], o), Se(this._sucs[o], i), this._in[i][l] = u, this._out[o][l] = u, this._edgeCount++, this;
	}
	edge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t);
		return this._edgeLabels[r];
	}
	edgeAsObj(e, n, t) {
		let r = arguments.length === 1 ? this.edge(e) : this.edge(e, n, t);
		return typeof r != "object" || r === null ? { label: r } : r;
	}
	hasEdge(e, n, t) {
		return (arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t)) in this._edgeLabels;
	}
	removeEdge(e, n, t) {
		let r = arguments.length === 1 ? re(this._isDirected, e) : X(this._isDirected, e, n, t), o = this._edgeObjs[r];
		if (o) {
			let i = o.v, s = o.w;
			delete this._edgeLabels[r], delete this._edgeObjs[r], Me(this._preds[s], i), Me(this._sucs[i], s), delete this._in[s][r], delete this._out[i][r], this._edgeCount--;
		}
		return this;
	}
	inEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._in[e], e, n) : this.nodeEdges(e, n);
	}
	outEdges(e, n) {
		return this.isDirected() ? this.filterEdges(this._out[e], e, n) : this.nodeEdges(e, n);
	}
	nodeEdges(e, n) {
		if (e in this._nodes) return this.filterEdges(Object.assign(Object.create(null), this._in[e], this._out[e]), e, n);
	}
	_removeFromParentsChildList(e) {
		delete this._children[this._parent[e]][e];
	}
	filterEdges(e, n, t) {
		if (!e) return;
		let r = Object.values(e);
		return t == null ? r : r.filter((o) => o.v === n && o.w === t || o.v === t && o.w === n);
	}
};
function Se(e, n) {
	e[n] ? e[n]++ : e[n] = 1;
}
function Me(e, n) {
	e[n] !== void 0 && !--e[n] && delete e[n];
}
function X(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let s = o;
		o = i, i = s;
	}
	return o + "" + i + "" + (r === void 0 ? "\0" : r);
}
function Pn(e, n, t, r) {
	let o = "" + n, i = "" + t;
	if (!e && o > i) {
		let a = o;
		o = i, i = a;
	}
	let s = {
		v: o,
		w: i
	};
	return r != null && (s.name = r), s;
}
function re(e, n) {
	return X(e, n.v, n.w, n.name);
}
Re({}, {
	read: () => Yn,
	write: () => Dn
});
function Dn(e) {
	let n = {
		options: {
			directed: e.isDirected(),
			multigraph: e.isMultigraph(),
			compound: e.isCompound()
		},
		nodes: An(e),
		edges: Vn(e)
	}, t = e.graph();
	return t !== void 0 && (n.value = structuredClone(t)), n;
}
function An(e) {
	return e.nodes().map((n) => {
		let t = e.node(n), r = e.parent(n), o = { v: n };
		return t !== void 0 && (o.value = t), r !== void 0 && (o.parent = r), o;
	});
}
function Vn(e) {
	return e.edges().map((n) => {
		let t = e.edge(n), r = {
			v: n.v,
			w: n.w
		};
		return n.name !== void 0 && (r.name = n.name), t !== void 0 && (r.value = t), r;
	});
}
function Yn(e) {
	let n = new K(e.options);
	return e.value !== void 0 && n.setGraph(e.value), e.nodes.forEach((t) => {
		n.setNode(t.v, t.value), t.parent != null && n.setParent(t.v, t.parent);
	}), e.edges.forEach((t) => {
		n.setEdge({
			v: t.v,
			w: t.w,
			name: t.name
		}, t.value);
	}), n;
}
var z = {};
Re(z, {
	CycleException: () => J,
	bellmanFord: () => Ie,
	components: () => Xn,
	dijkstra: () => U,
	dijkstraAll: () => qn,
	findCycles: () => Un,
	floydWarshall: () => Kn,
	isAcyclic: () => Zn,
	postorder: () => rt,
	preorder: () => ot,
	prim: () => it,
	shortestPaths: () => st,
	tarjan: () => Fe,
	topsort: () => Ae
});
var Wn = () => 1;
function Ie(e, n, t, r) {
	return Bn(e, String(n), t || Wn, r || function(o) {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	});
}
function Bn(e, n, t, r) {
	let o = Object.create(null), i, s = 0, a = e.nodes(), d = function(c, f) {
		let h = c.v === f ? c.w : c.v, p = o[f], g = o[h];
		if (!p || !g) return;
		let y = t(c);
		p.distance + y < g.distance && (o[h] = {
			distance: p.distance + y,
			predecessor: f
		}, i = !0);
	}, l = function() {
		a.forEach(function(c) {
			r(c).forEach(function(f) {
				d(f, c);
			});
		});
	};
	a.forEach(function(c) {
		o[c] = {
			distance: c === n ? 0 : Number.POSITIVE_INFINITY,
			predecessor: ""
		};
	});
	let u = a.length;
	for (let c = 1; c < u && (i = !1, s++, l(), !!i); c++);
	if (s === u - 1 && (i = !1, l(), i)) throw new Error("The graph contains a negative weight cycle");
	return o;
}
function Xn(e) {
	let n = /* @__PURE__ */ new Set(), t = [], r;
	function o(i) {
		var s, a;
		n.has(i) || (n.add(i), r.push(i), (s = e.successors(i)) == null || s.forEach(o), (a = e.predecessors(i)) == null || a.forEach(o));
	}
	return e.nodes().forEach(function(i) {
		r = [], o(i), r.length && t.push(r);
	}), t;
}
var Pe = class {
	constructor() {
		this._arr = [], this._keyIndices = /* @__PURE__ */ new Map();
	}
	size() {
		return this._arr.length;
	}
	keys() {
		return this._arr.map((e) => e.key);
	}
	has(e) {
		return this._keyIndices.has(String(e));
	}
	priority(e) {
		let n = this._keyIndices.get(String(e));
		if (n !== void 0) return this._arr[n].priority;
	}
	min() {
		if (this.size() === 0) throw new Error("Queue underflow");
		return this._arr[0].key;
	}
	add(e, n) {
		let t = this._keyIndices, r = String(e);
		if (!t.has(r)) {
			let o = this._arr, i = o.length;
			return t.set(r, i), o.push({
				key: r,
				priority: n
			}), this._decrease(i), !0;
		}
		return !1;
	}
	removeMin() {
		if (this.size() === 0) throw new Error("Queue underflow");
		this._swap(0, this._arr.length - 1);
		let e = this._arr.pop();
		return this._keyIndices.delete(e.key), this._heapify(0), e.key;
	}
	decrease(e, n) {
		let t = this._keyIndices.get(String(e));
		if (t === void 0) throw new Error(`Key not found: ${e}`);
		let r = this._arr[t].priority;
		if (n > r) throw new Error(`New priority is greater than current priority. Key: ${e} Old: ${r} New: ${n}`);
		this._arr[t].priority = n, this._decrease(t);
	}
	_heapify(e) {
		let n = this._arr, t = 2 * e, r = t + 1, o = e;
		t < n.length && (o = n[t].priority < n[o].priority ? t : o, r < n.length && (o = n[r].priority < n[o].priority ? r : o), o !== e && (this._swap(e, o), this._heapify(o)));
	}
	_decrease(e) {
		let n = this._arr, t = n[e].priority, r;
		for (; e !== 0 && (r = e >> 1, !(n[r].priority < t));) this._swap(e, r), e = r;
	}
	_swap(e, n) {
		let t = this._arr, r = this._keyIndices, o = t[e], i = t[n];
		t[e] = i, t[n] = o, r.set(i.key, e), r.set(o.key, n);
	}
}, zn = () => 1;
function U(e, n, t, r) {
	let o = function(i) {
		var s;
		return (s = e.outEdges(i)) != null ? s : [];
	};
	return Hn(e, String(n), t || zn, r || o);
}
function Hn(e, n, t, r) {
	let o = Object.create(null), i = new Pe(), s, a, d = function(l) {
		let u = l.v !== s ? l.v : l.w, c = o[u];
		if (!c) return;
		let f = t(l), h = a.distance + f;
		if (f < 0) throw new Error("dijkstra does not allow negative edge weights. Bad edge: " + l + " Weight: " + f);
		h < c.distance && (c.distance = h, c.predecessor = s, i.decrease(u, h));
	};
	for (e.nodes().forEach(function(l) {
		let u = l === n ? 0 : Number.POSITIVE_INFINITY;
		o[l] = {
			distance: u,
			predecessor: ""
		}, i.add(l, u);
	}); i.size() > 0;) {
		s = i.removeMin();
		let l = o[s];
		if (!l || l.distance === Number.POSITIVE_INFINITY) break;
		a = l, r(s).forEach(d);
	}
	return o;
}
function qn(e, n, t) {
	return e.nodes().reduce(function(r, o) {
		return r[o] = U(e, o, n, t), r;
	}, Object.create(null));
}
function Fe(e) {
	return De(e, (n, t) => {
		var r;
		(r = e.successors(t)) == null || r.forEach((o) => n(o));
	});
}
function $n(e) {
	return De(e, (n, t, r) => {
		var o;
		(o = e.nodeEdges(t)) == null || o.forEach((i) => {
			i !== r && n(i.v === t ? i.w : i.v, i);
		});
	});
}
function De(e, n) {
	let t = 0, r = [], o = /* @__PURE__ */ new Map(), i = [];
	function s(a, d) {
		let l = {
			onStack: !0,
			lowlink: t,
			index: t++
		};
		if (o.set(a, l), r.push(a), n((u, c) => {
			if (o.has(u)) {
				let f = o.get(u);
				f != null && f.onStack && (l.lowlink = Math.min(l.lowlink, f.index));
			} else {
				s(u, c);
				let f = o.get(u);
				f && (l.lowlink = Math.min(l.lowlink, f.lowlink));
			}
		}, a, d), l.lowlink === l.index) {
			let u = [], c;
			do {
				c = r.pop();
				let f = o.get(c);
				f && (f.onStack = !1), u.push(c);
			} while (a !== c);
			i.push(u);
		}
	}
	return e.nodes().forEach(function(a) {
		o.has(a) || s(a);
	}), i;
}
function Un(e) {
	let n;
	return e.isDirected() ? n = Fe(e) : n = $n(e), n.filter(function(t) {
		var r;
		let o = t[0];
		return o ? t.length > 1 || t.length === 1 && ((r = e.outEdges(o, o)) != null ? r : []).length > 0 : !1;
	});
}
var Jn = () => 1;
function Kn(e, n, t) {
	return Qn(e, n || Jn, t || function(r) {
		var o;
		return (o = e.outEdges(r)) != null ? o : [];
	});
}
function Qn(e, n, t) {
	let r = Object.create(null), o = e.nodes();
	return o.forEach(function(i) {
		let s = Object.create(null);
		r[i] = s, s[i] = {
			distance: 0,
			predecessor: ""
		}, o.forEach(function(a) {
			i !== a && (s[a] = {
				distance: Number.POSITIVE_INFINITY,
				predecessor: ""
			});
		}), t(i).forEach(function(a) {
			let d = a.v === i ? a.w : a.v, l = n(a), u = s[d];
			(!u || l < u.distance) && (s[d] = {
				distance: l,
				predecessor: i
			});
		});
	}), o.forEach(function(i) {
		let s = r[i];
		s && o.forEach(function(a) {
			let d = r[a];
			d && o.forEach(function(l) {
				let u = d[i], c = s[l], f = d[l];
				if (u && c && f) {
					let h = u.distance + c.distance;
					h < f.distance && (f.distance = h, f.predecessor = c.predecessor);
				}
			});
		});
	}), r;
}
var J = class extends Error {
	constructor(e) {
		super(e), this.name = "CycleException";
	}
};
function Ae(e) {
	let n = /* @__PURE__ */ new Set(), t = /* @__PURE__ */ new Set(), r = [];
	function o(i) {
		var s;
		if (t.has(i)) throw new J();
		n.has(i) || (t.add(i), n.add(i), (s = e.predecessors(i)) == null || s.forEach(o), t.delete(i), r.push(i));
	}
	if (e.sinks().forEach(o), n.size !== e.nodeCount()) throw new J();
	return r;
}
function Zn(e) {
	if (e.isDirected()) {
		try {
			Ae(e);
		} catch (n) {
			if (n instanceof J) return !1;
			throw n;
		}
		return !0;
	}
	return et(e);
}
function et(e) {
	let n = /* @__PURE__ */ new Set();
	function t(r, o) {
		var i;
		n.add(r);
		for (let s of (i = e.nodeEdges(r)) != null ? i : []) {
			if (s === o) continue;
			let a = s.v === r ? s.w : s.v;
			if (n.has(a) || t(a, s)) return !0;
		}
		return !1;
	}
	for (let r of e.nodes()) if (!n.has(r) && t(r)) return !1;
	return !0;
}
function nt(e, n, t, r, o) {
	Array.isArray(n) || (n = [n]);
	let i = ((a) => {
		var d;
		return (d = e.isDirected() ? e.successors(a) : e.neighbors(a)) != null ? d : [];
	}), s = /* @__PURE__ */ new Set();
	return n.forEach(function(a) {
		if (!e.hasNode(a)) throw new Error("Graph does not have node: " + a);
		o = tt(a, t === "post", s, i, r, o);
	}), o;
}
function tt(e, n, t, r, o, i) {
	if (t.has(e)) return i;
	let s = [], a = (d) => {
		t.add(d), n || (i = o(i, d)), s.push({
			node: d,
			neighbors: r(d),
			next: 0
		});
	};
	for (a(e); s.length > 0;) {
		let d = s[s.length - 1];
		if (d.next < d.neighbors.length) {
			let l = d.neighbors[d.next++];
			t.has(l) || a(l);
		} else s.pop(), n && (i = o(i, d.node));
	}
	return i;
}
function Ve(e, n, t) {
	return nt(e, n, t, function(r, o) {
		return r.push(o), r;
	}, []);
}
function rt(e, n) {
	return Ve(e, n, "post");
}
function ot(e, n) {
	return Ve(e, n, "pre");
}
function it(e, n) {
	var t;
	let r = new K({ directed: !1 }), o = /* @__PURE__ */ new Map(), i = new Pe(), s;
	function a(u) {
		let c = u.v === s ? u.w : u.v, f = i.priority(c);
		if (f !== void 0) {
			let h = n(u);
			h < f && (o.set(c, s), i.decrease(c, h));
		}
	}
	if (e.nodeCount() === 0) return r;
	e.nodes().forEach(function(u) {
		i.add(u, Number.POSITIVE_INFINITY), r.setNode(u);
	});
	let d = e.nodes()[0];
	d !== void 0 && i.decrease(d, 0);
	let l = !1;
	for (; i.size() > 0;) {
		if (s = i.removeMin(), o.has(s)) r.setEdge(s, o.get(s));
		else {
			if (l) throw new Error("Input graph is not connected: " + e);
			l = !0;
		}
		(t = e.nodeEdges(s)) == null || t.forEach(a);
	}
	return r;
}
function st(e, n, t, r) {
	return at(e, n, t, r != null ? r : ((o) => {
		var i;
		return (i = e.outEdges(o)) != null ? i : [];
	}));
}
function at(e, n, t, r) {
	if (t === void 0) return U(e, n, t, r);
	let o = !1, i = e.nodes();
	for (let s = 0; s < i.length; s++) {
		let a = i[s];
		if (a === void 0) continue;
		let d = r(a);
		for (let l = 0; l < d.length; l++) {
			let u = d[l];
			u && t(u) < 0 && (o = !0);
		}
		if (o) return Ie(e, n, t, r);
	}
	return U(e, n, t, r);
}
var C = K;
function I(e, n, t, r) {
	let o = r;
	for (; e.hasNode(o);) o = q(r);
	return t.dummy = n, e.setNode(o, t), o;
}
function Ye(e) {
	let n = new C().setGraph(e.graph());
	return e.nodes().forEach((t) => n.setNode(t, e.node(t))), e.edges().forEach((t) => {
		let r = n.edge(t.v, t.w) || {
			weight: 0,
			minlen: 1
		}, o = e.edge(t);
		n.setEdge(t.v, t.w, {
			weight: r.weight + o.weight,
			minlen: Math.max(r.minlen, o.minlen)
		});
	}), n;
}
function Q(e) {
	let n = new C({ multigraph: e.isMultigraph() }).setGraph(e.graph());
	return e.nodes().forEach((t) => {
		e.children(t).length || n.setNode(t, e.node(t));
	}), e.edges().forEach((t) => {
		n.setEdge(t, e.edge(t));
	}), n;
}
function ie(e, n) {
	let t = e.x, r = e.y, o = n.x - t, i = n.y - r, s = e.width / 2, a = e.height / 2;
	if (!o && !i) throw new Error("Not possible to find intersection inside of the rectangle");
	let d, l;
	return o === 0 || Math.abs(i) * s > Math.abs(o) * a ? (i < 0 && (a = -a), d = a * o / i, l = a) : (o < 0 && (s = -s), d = s, l = s * i / o), {
		x: t + d,
		y: r + l
	};
}
function P$1(e) {
	let n = D(ae(e) + 1).map(() => []);
	return e.nodes().forEach((t) => {
		let r = e.node(t), o = r.rank;
		o !== void 0 && (n[o] || (n[o] = []), n[o][r.order] = t);
	}), n;
}
function We(e) {
	let n = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MAX_VALUE : o;
	}), t = R(Math.min, n);
	e.nodes().forEach((r) => {
		let o = e.node(r);
		Object.hasOwn(o, "rank") && (o.rank -= t);
	});
}
function Be(e) {
	let n = e.nodes().map((s) => e.node(s).rank).filter((s) => s !== void 0), t = R(Math.min, n), r = [];
	e.nodes().forEach((s) => {
		let a = e.node(s).rank - t;
		r[a] || (r[a] = []), r[a].push(s);
	});
	let o = 0, i = e.graph().nodeRankFactor;
	Array.from(r).forEach((s, a) => {
		s === void 0 && a % i !== 0 ? --o : s !== void 0 && o && s.forEach((d) => e.node(d).rank += o);
	});
}
function se(e, n, t, r) {
	let o = {
		width: 0,
		height: 0
	};
	return arguments.length >= 4 && (o.rank = t, o.order = r), I(e, "border", o, n);
}
function dt(e, n = Xe) {
	let t = [];
	for (let r = 0; r < e.length; r += n) {
		let o = e.slice(r, r + n);
		t.push(o);
	}
	return t;
}
var Xe = 65535;
function R(e, n) {
	if (n.length > Xe) return e(...dt(n).map((r) => e(...r)));
	else return e(...n);
}
function ae(e) {
	let t = e.nodes().map((r) => {
		let o = e.node(r).rank;
		return o === void 0 ? Number.MIN_VALUE : o;
	});
	return R(Math.max, t);
}
function ze(e, n) {
	let t = {
		lhs: [],
		rhs: []
	};
	return e.forEach((r) => {
		n(r) ? t.lhs.push(r) : t.rhs.push(r);
	}), t;
}
function H(e, n) {
	return n();
}
var lt = 0;
function q(e) {
	return e + ("" + ++lt);
}
function D(e, n, t = 1) {
	n ?? (n = e, e = 0);
	let r = (i) => i < n;
	t < 0 && (r = (i) => n < i);
	let o = [];
	for (let i = e; r(i); i += t) o.push(i);
	return o;
}
function W(e, n) {
	let t = {};
	for (let r of n) e[r] !== void 0 && (t[r] = e[r]);
	return t;
}
function B(e, n) {
	let t;
	return typeof n == "string" ? t = (r) => r[n] : t = n, Object.entries(e).reduce((r, [o, i]) => (r[o] = t(i, o), r), Object.create(null));
}
var V = "\0";
function Z$1(e, n, t) {
	var l, u, c, f, h, p;
	if (!(e && n && t && n.dummy === "edge" && t.dummy === "edge" && n.edgeObj && t.edgeObj && Object.hasOwn(e, n.edgeObj.v) && e[n.edgeObj.v] && Object.hasOwn(e, t.edgeObj.v) && e[t.edgeObj.v] && Object.hasOwn(e, n.edgeObj.w) && e[n.edgeObj.w] && Object.hasOwn(e, t.edgeObj.w) && e[t.edgeObj.w])) return 0;
	let r = !0;
	n.edgeObj.w === t.edgeObj.w && (r = !1);
	let o = r ? ((u = (l = e[n.edgeObj.v]) == null ? void 0 : l.rank) != null ? u : NaN) + 1 : ((f = (c = e[n.edgeObj.w]) == null ? void 0 : c.rank) != null ? f : NaN) - 1, i = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === n.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === n.edgeObj.w && g[1].rank === o;
	}), s = Object.entries(e).find((g) => {
		var y, L;
		return ((y = g[1].edgeObj) == null ? void 0 : y.v) === t.edgeObj.v && ((L = g[1].edgeObj) == null ? void 0 : L.w) === t.edgeObj.w && g[1].rank === o;
	});
	if (!i || !s) return 0;
	let a = (h = i[1].order) != null ? h : NaN, d = (p = s[1].order) != null ? p : NaN;
	return isNaN(a - d) ? 0 : a - d;
}
var ue = class {
	constructor() {
		Te(this, "_sentinel");
		let n = {};
		n._next = n._prev = n, this._sentinel = n;
	}
	dequeue() {
		let n = this._sentinel, t = n._prev;
		if (t !== n) return He(t), t;
	}
	enqueue(n) {
		let t = this._sentinel;
		n._prev && n._next && He(n), n._next = t._next, t._next._prev = n, t._next = n, n._prev = t;
	}
	toString() {
		let n = [], t = this._sentinel, r = t._prev;
		for (; r !== t;) n.push(JSON.stringify(r, ut)), r = r._prev;
		return "[" + n.join(", ") + "]";
	}
};
function He(e) {
	e._prev._next = e._next, e._next._prev = e._prev, delete e._next, delete e._prev;
}
function ut(e, n) {
	if (e !== "_next" && e !== "_prev") return n;
}
var qe = ue;
var ct = () => 1;
function he(e, n) {
	if (e.nodeCount() <= 1) return [];
	let t = ht(e, n || ct);
	return ft(t.graph, t.buckets, t.zeroIdx).flatMap((o) => e.outEdges(o.v, o.w) || []);
}
function ft(e, n, t) {
	var a;
	let r = [], o = n[n.length - 1], i = n[0], s;
	for (; e.nodeCount();) {
		for (; s = i.dequeue();) ce(e, n, t, s);
		for (; s = o.dequeue();) ce(e, n, t, s);
		if (e.nodeCount()) {
			for (let d = n.length - 2; d > 0; --d) if (s = (a = n[d]) == null ? void 0 : a.dequeue(), s) {
				r = r.concat(ce(e, n, t, s, !0) || []);
				break;
			}
		}
	}
	return r;
}
function ce(e, n, t, r, o) {
	let i = [], s = o ? i : void 0;
	return (e.inEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = e.node(a.v);
		o && i.push({
			v: a.v,
			w: a.w
		}), l.out -= d, fe(n, t, l);
	}), (e.outEdges(r.v) || []).forEach((a) => {
		let d = e.edge(a), l = a.w, u = e.node(l);
		u.in -= d, fe(n, t, u);
	}), e.removeNode(r.v), s;
}
function ht(e, n) {
	let t = new C(), r = 0, o = 0;
	e.nodes().forEach((a) => {
		t.setNode(a, {
			v: a,
			in: 0,
			out: 0
		});
	}), e.edges().forEach((a) => {
		let d = t.edge(a.v, a.w) || 0, l = n(a), u = d + l;
		t.setEdge(a.v, a.w, u);
		let c = t.node(a.v), f = t.node(a.w);
		o = Math.max(o, c.out += l), r = Math.max(r, f.in += l);
	});
	let i = bt(o + r + 3).map(() => new qe()), s = r + 1;
	return t.nodes().forEach((a) => {
		fe(i, s, t.node(a));
	}), {
		graph: t,
		buckets: i,
		zeroIdx: s
	};
}
function fe(e, n, t) {
	var r, o, i;
	t.out ? t.in ? (i = e[t.out - t.in + n]) == null || i.enqueue(t) : (o = e[e.length - 1]) == null || o.enqueue(t) : (r = e[0]) == null || r.enqueue(t);
}
function bt(e) {
	let n = [];
	for (let t = 0; t < e; t++) n.push(t);
	return n;
}
function $e(e, n) {
	(e.graph().acyclicer === "greedy" ? he(e, r(e)) : gt(e, n != null ? n : null)).forEach((o) => {
		let i = e.edge(o);
		e.removeEdge(o), i.forwardName = o.name, i.reversed = !0, e.setEdge(o.w, o.v, i, q("rev"));
	});
	function r(o) {
		return (i) => o.edge(i).weight;
	}
}
function gt(e, n) {
	let t = [], r = /* @__PURE__ */ new Set(), o = /* @__PURE__ */ new Set();
	function i(d) {
		o.has(d) || (o.add(d), r.add(d), e.outEdges(d).forEach((l) => {
			r.has(l.w) ? t.push(l) : i(l.w);
		}), r.delete(d));
	}
	function s(d) {
		var l;
		o.has(d) || (o.add(d), r.add(d), (l = e.outEdges(d)) == null || l.forEach((u) => {
			var c, f;
			r.has(u.w) || ((c = n.node(d)) == null ? void 0 : c.rank) > ((f = n.node(u.w)) == null ? void 0 : f.rank) && pt(e, u.w, u) ? t.push(u) : s(u.w);
		}), r.delete(d));
	}
	let a = i;
	return n && typeof n.node == "function" && (a = s), e.sources().forEach(a), e.nodes().forEach(a), t;
}
function Ue(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.reversed) {
			e.removeEdge(n);
			let r = t.forwardName;
			delete t.reversed, delete t.forwardName, e.setEdge(n.w, n.v, t, r);
		}
	});
}
function pt(e, n, t) {
	let r = /* @__PURE__ */ new Set();
	function o(i) {
		var s;
		if (e.sources().includes(i)) return !0;
		r.add(i);
		for (let a of (s = e.inEdges(i)) != null ? s : []) if (!(a.v === t.v && a.w === t.w) && !r.has(a.v) && o(a.v)) return !0;
		return !1;
	}
	return o(n);
}
function Je(e) {
	e.graph().dummyChains = [], e.edges().forEach((n) => Et(e, n));
}
function Et(e, n) {
	let t = n.v, r = e.node(t).rank, o = n.w, i = e.node(o).rank, s = n.name, a = e.edge(n), d = a.labelRank;
	if (i === r + 1) return;
	e.removeEdge(n);
	let l, u, c = 0;
	for (++r; r < i; ++c, ++r) a.points = [], u = {
		width: 0,
		height: 0,
		edgeLabel: a,
		edgeObj: n,
		rank: r
	}, l = I(e, "edge", u, "_d"), r === d && (u.width = a.width, u.height = a.height, u.dummy = "edge-label", u.labelpos = a.labelpos), e.setEdge(t, l, { weight: a.weight }, s), c === 0 && e.graph().dummyChains.push(l), t = l;
	e.setEdge(t, o, { weight: a.weight }, s);
}
function Ke(e) {
	e.graph().dummyChains.forEach((n) => {
		let t = e.node(n), r = t.edgeLabel, o;
		for (e.setEdge(t.edgeObj, r); t.dummy;) o = e.successors(n)[0], e.removeNode(n), r.points.push({
			x: t.x,
			y: t.y
		}), t.dummy === "edge-label" && (r.x = t.x, r.y = t.y, r.width = t.width, r.height = t.height), n = o, t = e.node(n);
	});
}
function $(e) {
	let n = /* @__PURE__ */ new Set();
	function t(r) {
		let o = e.node(r);
		if (n.has(r)) return o.rank;
		n.add(r);
		let i = e.outEdges(r), s = i ? i.map((d) => d == null ? Number.POSITIVE_INFINITY : t(d.w) - e.edge(d).minlen) : [], a = R(Math.min, s);
		return a === Number.POSITIVE_INFINITY && (a = 0), o.rank = a;
	}
	e.sources().forEach(t);
}
function A(e, n) {
	return e.node(n.w).rank - e.node(n.v).rank - e.edge(n).minlen;
}
var ee = yt;
function yt(e) {
	let n = new C({ directed: !1 }), t = e.nodes();
	if (t.length === 0) throw new Error("Graph must have at least one node");
	let r = t[0], o = e.nodeCount();
	n.setNode(r, {});
	let i, s;
	for (; wt(n, e) < o && (i = Nt(n, e), !!i);) s = n.hasNode(i.v) ? A(e, i) : -A(e, i), Gt(n, e, s);
	return n;
}
function wt(e, n) {
	function t(r) {
		let o = n.nodeEdges(r);
		o && o.forEach((i) => {
			let s = i.v, a = r === s ? i.w : s;
			!e.hasNode(a) && !A(n, i) && (e.setNode(a, {}), e.setEdge(r, a, {}), t(a));
		});
	}
	return e.nodes().forEach(t), e.nodeCount();
}
function Nt(e, n) {
	return n.edges().reduce((r, o) => {
		let i = Number.POSITIVE_INFINITY;
		return e.hasNode(o.v) !== e.hasNode(o.w) && (i = A(n, o)), i < r[0] ? [i, o] : r;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function Gt(e, n, t) {
	e.nodes().forEach((r) => n.node(r).rank += t);
}
var { preorder: vt, postorder: kt } = z, Ze = Y;
Y.initLowLimValues = ge;
Y.initCutValues = be;
Y.calcCutValue = en;
Y.leaveEdge = tn;
Y.enterEdge = rn;
Y.exchangeEdges = on;
function Y(e) {
	e = Ye(e), $(e);
	let n = ee(e);
	ge(n), be(n, e);
	let t, r;
	for (; t = tn(n);) r = rn(n, e, t), on(n, e, t, r);
}
function be(e, n) {
	let t = kt(e, e.nodes());
	t = t.slice(0, t.length - 1), t.forEach((r) => xt(e, n, r));
}
function xt(e, n, t) {
	let o = e.node(t).parent, i = e.edge(t, o);
	i.cutvalue = en(e, n, t);
}
function en(e, n, t) {
	let o = e.node(t).parent, i = !0, s = n.edge(t, o), a;
	s || (i = !1, s = n.edge(o, t)), a = s.weight;
	let d = n.inEdges(t) || [], l = n.outEdges(t) || [], u = d.length, c = u + l.length;
	for (let f = 0; f < c; f++) {
		let h = f < u ? d[f] : l[f - u], p = h.v === t;
		if (f >= u && h.w === t) continue;
		let g = p ? h.w : h.v;
		if (g !== o) {
			let y = p === i, L = n.edge(h).weight;
			a += y ? L : -L;
			let b = e.edge(t, g);
			if (b) {
				let E = b.cutvalue;
				a += y ? -E : E;
			}
		}
	}
	return a;
}
function ge(e, n) {
	arguments.length < 2 && (n = e.nodes()[0]), nn(e, /* @__PURE__ */ new Set(), 1, n);
}
function nn(e, n, t, r, o) {
	let i = t, s = e.node(r);
	n.add(r);
	let a = e.neighbors(r);
	return a && a.forEach((d) => {
		n.has(d) || (t = nn(e, n, t, d, r));
	}), s.low = i, s.lim = t++, o ? s.parent = o : delete s.parent, t;
}
function tn(e) {
	return e.edges().find((n) => e.edge(n).cutvalue < 0);
}
function rn(e, n, t) {
	let r = t.v, o = t.w;
	n.hasEdge(r, o) || (r = t.w, o = t.v);
	let i = e.node(r), s = e.node(o), a = i, d = !1;
	return i.lim > s.lim && (a = s, d = !0), n.edges().filter((u) => d === Qe(e, e.node(u.v), a) && d !== Qe(e, e.node(u.w), a)).reduce((u, c) => A(n, c) < A(n, u) ? c : u);
}
function on(e, n, t, r) {
	let o = t.v, i = t.w;
	e.removeEdge(o, i), e.setEdge(r.v, r.w, {}), ge(e), be(e, n), Ot(e, n);
}
function Ot(e, n) {
	let t = e.nodes().find((o) => !e.node(o).parent);
	if (!t) return;
	let r = vt(e, [t]);
	r = r.slice(1), r.forEach((o) => {
		let s = e.node(o).parent, a = n.edge(o, s), d = !1;
		a || (a = n.edge(s, o), d = !0), n.node(o).rank = n.node(s).rank + (d ? a.minlen : -a.minlen);
	});
}
function Qe(e, n, t) {
	return t.low <= n.lim && n.lim <= t.lim;
}
var an = _t;
function _t(e) {
	let n = e.graph().ranker;
	if (typeof n == "function") return n(e);
	switch (n) {
		case "network-simplex":
			sn(e);
			break;
		case "tight-tree":
			Ct(e);
			break;
		case "longest-path":
			jt(e);
			break;
		case "none": break;
		default: sn(e);
	}
}
var jt = $;
function Ct(e) {
	$(e), ee(e);
}
function sn(e) {
	Ze(e);
}
var dn = Tt;
function Tt(e) {
	let n = Mt(e), t = e.graph();
	if (!Array.isArray(t.dummyChains)) return;
	t.dummyChains.forEach((o) => {
		let i = e.node(o), s = i.edgeObj, a = St(e, n, s.v, s.w), d = a.path, l = a.lca, u = 0, c = d[u], f = !0;
		for (; o !== s.w;) {
			if (i = e.node(o), f) {
				for (; (c = d[u]) !== l && e.node(c).maxRank < i.rank;) u++;
				c === l && (f = !1);
			}
			if (!f) {
				for (; u < d.length - 1 && e.node(d[u + 1]).minRank <= i.rank;) u++;
				c = d[u];
			}
			c !== void 0 && e.setParent(o, c), o = e.successors(o)[0];
		}
	});
}
function St(e, n, t, r) {
	let o = [], i = [], s = Math.min(n.get(t).low, n.get(r).low), a = Math.max(n.get(t).lim, n.get(r).lim), d;
	d = t;
	do
		d = e.parent(d), o.push(d);
	while (d && (n.get(d).low > s || a > n.get(d).lim));
	let l = d, u = r;
	for (; (u = e.parent(u)) !== l;) i.push(u);
	return {
		path: o.concat(i.reverse()),
		lca: l
	};
}
function Mt(e) {
	let n = /* @__PURE__ */ new Map(), t = 0;
	function r(o) {
		let i = t;
		e.children(o).forEach(r), n.set(o, {
			low: i,
			lim: t++
		});
	}
	return e.children(V).forEach(r), n;
}
function ln(e) {
	let n = I(e, "root", {}, "_root"), t = Rt(e), r = Array.from(t.values()), o = R(Math.max, r) - 1, i = 2 * o + 1;
	e.graph().nestingRoot = n, e.edges().forEach((a) => e.edge(a).minlen *= i);
	let s = It(e) + 1;
	e.children(V).forEach((a) => {
		un(e, n, i, s, o, t, a);
	}), e.graph().nodeRankFactor = i;
}
function un(e, n, t, r, o, i, s) {
	var c;
	let a = e.children(s);
	if (!a.length) {
		s !== n && e.setEdge(n, s, {
			weight: 0,
			minlen: t
		});
		return;
	}
	let d = se(e, "_bt"), l = se(e, "_bb"), u = e.node(s);
	e.setParent(d, s), u.borderTop = d, e.setParent(l, s), u.borderBottom = l, a.forEach((f) => {
		var b;
		un(e, n, t, r, o, i, f);
		let h = e.node(f), p = h.borderTop ? h.borderTop : f, g = h.borderBottom ? h.borderBottom : f, y = h.borderTop ? r : 2 * r, L = p !== g ? 1 : o - ((b = i.get(s)) != null ? b : 0) + 1;
		e.setEdge(d, p, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		}), e.setEdge(g, l, {
			weight: y,
			minlen: L,
			nestingEdge: !0
		});
	}), e.parent(s) || e.setEdge(n, d, {
		weight: 0,
		minlen: o + ((c = i.get(s)) != null ? c : 0)
	});
}
function Rt(e) {
	let n = /* @__PURE__ */ new Map();
	function t(r, o) {
		let i = e.children(r);
		i && i.length && i.forEach((s) => t(s, o + 1)), n.set(r, o);
	}
	return e.children(V).forEach((r) => t(r, 1)), n;
}
function It(e) {
	return e.edges().reduce((n, t) => n + e.edge(t).weight, 0);
}
function cn(e) {
	let n = e.graph();
	e.removeNode(n.nestingRoot), delete n.nestingRoot, e.edges().forEach((t) => {
		e.edge(t).nestingEdge && e.removeEdge(t);
	});
}
var hn = Ft;
function Ft(e) {
	function n(t) {
		let r = e.children(t), o = e.node(t);
		if (r.length && r.forEach(n), o && Object.hasOwn(o, "minRank")) {
			o.borderLeft = [], o.borderRight = [];
			for (let i = o.minRank, s = o.maxRank + 1; i < s; ++i) fn(e, "borderLeft", "_bl", t, o, i), fn(e, "borderRight", "_br", t, o, i);
		}
	}
	e.children(V).forEach(n);
}
function fn(e, n, t, r, o, i) {
	let s = {
		width: 0,
		height: 0,
		rank: i,
		borderType: n
	}, a = o[n][i - 1], d = I(e, "border", s, t);
	o[n][i] = d, e.setParent(d, r), a && e.setEdge(a, d, { weight: 1 });
}
function gn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "lr" || n === "rl") && mn(e);
}
function pn(e) {
	var t;
	let n = (t = e.graph().rankdir) == null ? void 0 : t.toLowerCase();
	(n === "bt" || n === "rl") && Dt(e), (n === "lr" || n === "rl") && (At(e), mn(e));
}
function mn(e) {
	e.nodes().forEach((n) => bn(e.node(n))), e.edges().forEach((n) => bn(e.edge(n)));
}
function bn(e) {
	let n = e.width;
	e.width = e.height, e.height = n;
}
function Dt(e) {
	e.nodes().forEach((n) => pe(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(pe), Object.hasOwn(t, "y") && pe(t);
	});
}
function pe(e) {
	e.y = -e.y;
}
function At(e) {
	e.nodes().forEach((n) => me(e.node(n))), e.edges().forEach((n) => {
		var r;
		let t = e.edge(n);
		(r = t.points) == null || r.forEach(me), Object.hasOwn(t, "x") && me(t);
	});
}
function me(e) {
	let n = e.x;
	e.x = e.y, e.y = n;
}
function Ee(e, n = null) {
	let t = /* @__PURE__ */ new Set(), r = e.nodes().filter((u) => !e.children(u).length), o = r.map((u) => e.node(u).rank), s = D(R(Math.max, o) + 1).map(() => []);
	function a(u) {
		if (t.has(u)) return;
		t.add(u);
		let c = e.node(u);
		s[c.rank].push(u);
		let f = e.successors(u);
		f && [...f].sort((p, g) => l(p, g)).forEach(a);
	}
	r.sort((u, c) => e.node(u).rank - e.node(c).rank).forEach(a);
	function l(u, c) {
		return Z$1(n, e.node(u), e.node(c));
	}
	return s;
}
function Le(e, n) {
	let t = 0;
	for (let r = 1; r < n.length; ++r) t += Yt(e, n[r - 1], n[r]);
	return t;
}
function Yt(e, n, t) {
	let r = /* @__PURE__ */ new Map();
	t.forEach((l, u) => r.set(l, u));
	let o = n.flatMap((l) => {
		let u = e.outEdges(l);
		return u ? u.map((c) => ({
			pos: r.get(c.w),
			weight: e.edge(c).weight
		})).sort((c, f) => c.pos - f.pos) : [];
	}), i = 1;
	for (; i < t.length;) i <<= 1;
	let s = 2 * i - 1;
	i -= 1;
	let a = new Array(s).fill(0), d = 0;
	return o.forEach((l) => {
		let u = l.pos + i;
		a[u] += l.weight;
		let c = 0;
		for (; u > 0;) u % 2 && (c += a[u + 1]), u = u - 1 >> 1, a[u] += l.weight;
		d += l.weight * c;
	}), d;
}
function ye(e, n = []) {
	return n.map((t) => {
		let r = e.inEdges(t);
		if (!r || !r.length) return { v: t };
		{
			let o = r.reduce((i, s) => {
				let a = e.edge(s), d = e.node(s.v);
				return {
					sum: i.sum + a.weight * d.order,
					weight: i.weight + a.weight
				};
			}, {
				sum: 0,
				weight: 0
			});
			return {
				v: t,
				barycenter: o.sum / o.weight,
				weight: o.weight
			};
		}
	});
}
function we(e, n) {
	let t = /* @__PURE__ */ new Map();
	e.forEach((o, i) => {
		let s = {
			indegree: 0,
			in: [],
			out: [],
			vs: [o.v],
			i
		};
		o.barycenter !== void 0 && (s.barycenter = o.barycenter, s.weight = o.weight), t.set(o.v, s);
	}), n.edges().forEach((o) => {
		let i = t.get(o.v), s = t.get(o.w);
		i !== void 0 && s !== void 0 && (s.indegree++, i.out.push(s));
	});
	return Wt(Array.from(t.values()).filter((o) => !o.indegree));
}
function Wt(e) {
	let n = [];
	function t(o) {
		return (i) => {
			i.merged || (i.barycenter === void 0 || o.barycenter === void 0 || i.barycenter >= o.barycenter) && Bt(o, i);
		};
	}
	function r(o) {
		return (i) => {
			i.in.push(o), --i.indegree === 0 && e.push(i);
		};
	}
	for (; e.length;) {
		let o = e.pop();
		n.push(o), o.in.reverse().forEach(t(o)), o.out.forEach(r(o));
	}
	return n.filter((o) => !o.merged).map((o) => W(o, [
		"vs",
		"i",
		"barycenter",
		"weight"
	]));
}
function Bt(e, n) {
	let t = 0, r = 0;
	e.weight && (t += e.barycenter * e.weight, r += e.weight), n.weight && (t += n.barycenter * n.weight, r += n.weight), e.vs = n.vs.concat(e.vs), e.barycenter = t / r, e.weight = r, e.i = Math.min(n.i, e.i), n.merged = !0;
}
function Ne(e, n, t, r, o) {
	let i = Object.create(null), s = null, a = null, d = o;
	typeof n == "boolean" ? (d = n, i = Object.create(null)) : n && (i = n, s = t != null ? t : null, a = r != null ? r : null);
	let l = ze(e, (L) => Object.hasOwn(L, "barycenter")), u = l.lhs, c = l.rhs.sort((L, b) => b.i - L.i), f = [], h = 0, p = 0, g = 0;
	u.sort(Xt(a, s, !!d));
	for (let [L, b] of Object.entries(i)) {
		let E = u.findIndex((m) => m.vs[0] === L);
		u.splice(E + 1, 0, b);
	}
	g = En(f, c, g), u.forEach((L) => {
		g += L.vs.length, f.push(L.vs), h += L.barycenter * L.weight, p += L.weight, g = En(f, c, g);
	});
	let y = { vs: f.flat(1) };
	return p && (y.barycenter = h / p, y.weight = p), y;
}
function En(e, n, t) {
	let r;
	for (; n.length && (r = n[n.length - 1]).i <= t;) n.pop(), e.push(r.vs), t++;
	return t;
}
function Xt(e, n, t) {
	return (r, o) => {
		if (r.barycenter < o.barycenter) return -1;
		if (r.barycenter > o.barycenter) return 1;
		if (e && (typeof r.vs[0] == "string" || typeof o.vs[0] == "string")) {
			let a = Z$1(n, e.node(r.vs[0]), e.node(o.vs[0]));
			if (a !== 0) return a;
		}
		return t ? o.i - r.i : r.i - o.i;
	};
}
function ne(e, n, t, r, o) {
	var y, L, b, E, m, N, _, j, k, T, M;
	let i = null, s = o;
	typeof r == "boolean" ? (s = r, i = null) : r !== void 0 && (i = r);
	let a = e.children(n), d = e.node(n), l = d ? d.borderLeft : void 0, u = d ? d.borderRight : void 0, c = /* @__PURE__ */ new Map();
	l && (a = a.filter((G) => G !== l && G !== u));
	let f = ye(e, a);
	f.forEach((G) => {
		if (e.children(G.v).length) {
			let x = ne(e, G.v, t, i, s);
			c.set(G.v, x), Object.hasOwn(x, "barycenter") && Ht(G, x);
		}
	});
	let h = we(f, t);
	zt(h, c);
	let p = Object.create(null);
	for (let G = 0; G < h.length; G++) for (let x = G + 1; x < h.length; x++) if (!(!h[G] || !h[x] || !((y = h[G]) != null && y.barycenter) || !((L = h[x]) != null && L.barycenter)) && ((b = h[G]) == null ? void 0 : b.barycenter) === h[x].barycenter) {
		let S = (m = (E = h[G]) == null ? void 0 : E.vs[0]) != null ? m : "", v = (_ = (N = h[x]) == null ? void 0 : N.vs[0]) != null ? _ : "", w = e.node(S), O = e.node(v);
		if (w.dummy === "edge" && O.dummy === "edge" && ((j = w.edgeObj) == null ? void 0 : j.v) === ((k = O.edgeObj) == null ? void 0 : k.v) && ((T = w.edgeObj) == null ? void 0 : T.w) === ((M = O.edgeObj) == null ? void 0 : M.w)) if (w.edgeLabel.reversed) {
			p[v] = h[G], h.splice(G, 1), G--;
			break;
		} else p[S] || (p[S] = h[x], h.splice(x, 1), x--);
	}
	let g = Ne(h, p, i, e, s);
	if (l && u) {
		g.vs = [
			l,
			g.vs,
			u
		].flat(1);
		let G = e.predecessors(l);
		if (G && G.length) {
			let x = e.node(G[0]), S = e.predecessors(u), v = e.node(S[0]);
			Object.hasOwn(g, "barycenter") || (g.barycenter = 0, g.weight = 0), g.barycenter = (g.barycenter * g.weight + x.order + v.order) / (g.weight + 2), g.weight += 2;
		}
	}
	return g;
}
function zt(e, n) {
	e.forEach((t) => {
		t.vs = t.vs.flatMap((r) => {
			let o = n.get(r);
			return o ? o.vs : r;
		});
	});
}
function Ht(e, n) {
	e.barycenter !== void 0 ? (e.barycenter = (e.barycenter * e.weight + n.barycenter * n.weight) / (e.weight + n.weight), e.weight += n.weight) : (e.barycenter = n.barycenter, e.weight = n.weight);
}
function Ge(e, n, t, r) {
	r || (r = e.nodes());
	let o = qt(e), i = new C({ compound: !0 }).setGraph({ root: o }).setDefaultNodeLabel((s) => e.node(s));
	return r.forEach((s) => {
		let a = e.node(s), d = e.parent(s);
		if (a.rank === n || a.minRank <= n && n <= a.maxRank) {
			i.setNode(s), i.setParent(s, d || o);
			let l = e[t](s);
			l && l.forEach((u) => {
				let c = u.v === s ? u.w : u.v, f = i.edge(c, s), h = f !== void 0 ? f.weight : 0;
				i.setEdge(c, s, { weight: e.edge(u).weight + h });
			}), Object.hasOwn(a, "minRank") && i.setNode(s, {
				borderLeft: a.borderLeft[n],
				borderRight: a.borderRight[n]
			});
		}
	}), i;
}
function qt(e) {
	let n;
	for (; e.hasNode(n = q("_root")););
	return n;
}
function ve(e, n, t) {
	let r = /* @__PURE__ */ new Map(), o;
	t.forEach((i) => {
		let s = e.parent(i), a, d;
		for (; s;) {
			if (a = e.parent(s), a ? (d = r.get(a), r.set(a, s)) : (d = o, o = s), d && d !== s) {
				n.setEdge(d, s);
				return;
			}
			s = a;
		}
	});
}
function te(e, n = {}, t = null) {
	if (typeof n.customOrder == "function") {
		n.customOrder(e, te);
		return;
	}
	let r = ae(e), o = Ln(e, D(1, r + 1), "inEdges"), i = Ln(e, D(r, -1, -1), "outEdges"), s = Ee(e, t);
	if (yn(e, s), n.disableOptimalOrderHeuristic) return;
	let a = Number.POSITIVE_INFINITY, d, l = n.constraints || [];
	for (let u = 0, c = 0; c < 4; ++u, ++c) {
		$t(u % 2 ? o : i, u % 4 >= 2, l, t), s = P$1(e);
		let f = Le(e, s);
		f < a ? (c = 0, d = Object.assign({}, s), a = f) : f === a && (d = structuredClone(s));
	}
	yn(e, d);
}
function Ln(e, n, t) {
	let r = /* @__PURE__ */ new Map(), o = (i, s) => {
		r.has(i) || r.set(i, []), r.get(i).push(s);
	};
	for (let i of e.nodes()) {
		let s = e.node(i);
		if (typeof s.rank == "number" && o(s.rank, i), typeof s.minRank == "number" && typeof s.maxRank == "number") for (let a = s.minRank; a <= s.maxRank; a++) a !== s.rank && o(a, i);
	}
	return n.map(function(i) {
		return Ge(e, i, t, r.get(i) || []);
	});
}
function $t(e, n, t, r) {
	let o = new C();
	e.forEach(function(i) {
		t.forEach((d) => o.setEdge(d.left, d.right));
		let a = ne(i, i.graph().root, o, r, n);
		a.vs.forEach((d, l) => i.node(d).order = l), ve(i, o, a.vs);
	});
}
function yn(e, n) {
	Object.values(n).forEach((t) => t.forEach((r, o) => e.node(r).order = o));
}
function Ut(e, n) {
	let t = Object.create(null);
	function r(o, i) {
		let s = 0, a = 0, d = o.length, l = i[i.length - 1];
		return i.forEach((u, c) => {
			let f = Kt(e, u), h = f ? e.node(f).order : d;
			(f || u === l) && (i.slice(a, c + 1).forEach((p) => {
				let g = e.predecessors(p);
				g && g.forEach((y) => {
					let L = e.node(y), b = L.order;
					(b < s || h < b) && !(L.dummy && e.node(p).dummy) && Nn(t, y, p);
				});
			}), a = c + 1, s = h);
		}), i;
	}
	return n.length && n.reduce(r), t;
}
function Jt(e, n) {
	let t = Object.create(null);
	function r(a) {
		var d;
		return ((d = e.node(a)) == null ? void 0 : d.dummy) === "border";
	}
	if (!e.nodes().some(r)) return t;
	function i(a, d, l, u, c) {
		D(d, l).forEach((f) => {
			let h = a[f];
			if (h !== void 0 && e.node(h).dummy) {
				let p = e.predecessors(h);
				p && p.forEach((g) => {
					if (g === void 0) return;
					let y = e.node(g);
					y.dummy && (y.order < u || y.order > c) && Nn(t, g, h);
				});
			}
		});
	}
	function s(a, d) {
		let l = -1, u = -1, c = 0;
		return d.forEach((f, h) => {
			if (r(f)) {
				let p = e.predecessors(f);
				if (p && p.length) {
					let g = p[0];
					if (g === void 0) return;
					u = e.node(g).order, i(d, c, h, l, u), c = h, l = u;
				}
			}
			i(d, c, d.length, u, a.length);
		}), d;
	}
	return n.length && n.reduce(s), t;
}
function Kt(e, n) {
	if (e.node(n).dummy) {
		let t = e.predecessors(n);
		if (t) return t.find((r) => e.node(r).dummy);
	}
}
function Nn(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	r || (r = Object.create(null), Object.defineProperty(e, n, {
		value: r,
		writable: !0,
		enumerable: !0,
		configurable: !0
	})), r[t] = !0;
}
function Qt(e, n, t) {
	if (n > t) {
		let o = n;
		n = t, t = o;
	}
	let r = Object.hasOwn(e, n) ? e[n] : void 0;
	return r !== void 0 && Object.hasOwn(r, t);
}
function Zt(e, n, t, r, o) {
	let i = Object.create(null), s = Object.create(null), a = /* @__PURE__ */ new Map();
	return n.forEach((d) => {
		d.forEach((l, u) => {
			i[l] = l, s[l] = l, a.set(l, u);
		});
	}), n.forEach((d) => {
		let l = -1, u = -1, c = !1, f = d, h = d.findIndex((p) => (o == null ? void 0 : o.includes(p)) || wn(p, e, o));
		h > 0 && (f = [
			d[h],
			...d.slice(0, h),
			...d.slice(h + 1)
		], c = !0), f.forEach((p) => {
			let g = r(p);
			if (g && g.length) {
				o != null && o.includes(p) && (g = g.filter((b) => wn(b, e, o)));
				let y = g.sort((b, E) => {
					let m = a.get(b), N = a.get(E);
					return (m !== void 0 ? m : 0) - (N !== void 0 ? N : 0);
				}), L = (y.length - 1) / 2;
				for (let b = Math.floor(L), E = Math.ceil(L); b <= E; ++b) {
					let m = y[b];
					if (m === void 0) continue;
					let N = a.get(m);
					if (N !== void 0 && s[p] === p && l < N && N !== u && !Qt(t, p, m)) {
						let _ = i[m];
						_ !== void 0 && (s[m] = p, s[p] = i[p] = _, l = N, c && (l = -1, u = N, c = !1));
					}
				}
			}
		});
	}), {
		root: i,
		align: s
	};
}
function er(e, n, t, r, o = !1) {
	let i = Object.create(null), s = nr(e, n, t, o), a = o ? "borderLeft" : "borderRight";
	function d(h, p) {
		let g = s.nodes().slice(), y = /* @__PURE__ */ new Set(), L = g.pop();
		for (; L;) {
			if (y.has(L)) h(L);
			else {
				y.add(L), g.push(L);
				for (let b of p(L)) g.push(b);
			}
			L = g.pop();
		}
	}
	function l(h) {
		let p = s.inEdges(h);
		p ? i[h] = p.reduce((g, y) => {
			var E;
			let L = (E = i[y.v]) != null ? E : 0, b = s.edge(y);
			return Math.max(g, L + (b !== void 0 ? b : 0));
		}, 0) : i[h] = 0;
	}
	function u(h) {
		let p = s.outEdges(h), g = Number.POSITIVE_INFINITY;
		p && (g = p.reduce((L, b) => {
			let E = i[b.w], m = s.edge(b);
			return Math.min(L, (E !== void 0 ? E : 0) - (m !== void 0 ? m : 0));
		}, Number.POSITIVE_INFINITY));
		let y = e.node(h);
		g !== Number.POSITIVE_INFINITY && y.borderType !== a && (i[h] = Math.max(i[h] !== void 0 ? i[h] : 0, g));
	}
	function c(h) {
		return s.predecessors(h) || [];
	}
	function f(h) {
		return s.successors(h) || [];
	}
	return d(l, c), d(u, f), Object.keys(r).forEach((h) => {
		var g;
		let p = Object.hasOwn(t, h) ? t[h] : void 0;
		p !== void 0 && (i[h] = (g = i[p]) != null ? g : 0);
	}), i;
}
function nr(e, n, t, r) {
	let o = new C(), i = e.graph(), s = ir(i.nodesep, i.edgesep, r);
	return n.forEach((a) => {
		let d;
		a.forEach((l) => {
			let u = Object.hasOwn(t, l) ? t[l] : void 0;
			if (u !== void 0) {
				if (o.setNode(u), d !== void 0) {
					let c = Object.hasOwn(t, d) ? t[d] : void 0;
					if (c !== void 0) {
						let f = o.edge(c, u);
						o.setEdge(c, u, Math.max(s(e, l, d), f || 0));
					}
				}
				d = l;
			}
		});
	}), o;
}
function tr(e, n) {
	return Object.values(n).reduce((t, r) => {
		let o = Number.NEGATIVE_INFINITY, i = Number.POSITIVE_INFINITY;
		Object.entries(r).forEach(([a, d]) => {
			let l = sr(e, a) / 2;
			o = Math.max(d + l, o), i = Math.min(d - l, i);
		});
		let s = o - i;
		return s < t[0] && (t = [s, r]), t;
	}, [Number.POSITIVE_INFINITY, null])[1];
}
function rr(e, n) {
	let t = Object.values(n), r = R(Math.min, t), o = R(Math.max, t);
	["u", "d"].forEach((i) => {
		["l", "r"].forEach((s) => {
			let a = i + s, d = e[a];
			if (!d || d === n) return;
			let l = Object.values(d), u = r - R(Math.min, l);
			s !== "l" && (u = o - R(Math.max, l)), u && (e[a] = B(d, (c) => c + u));
		});
	});
}
function or(e, n = void 0) {
	let t = e.ul;
	return t ? B(t, (r, o) => {
		var s, a;
		if (n) {
			let l = e[n.toLowerCase()];
			if (l && Object.hasOwn(l, o) && l[o] !== void 0) return l[o];
		}
		let i = Object.values(e).map((d) => {
			let l = Object.hasOwn(d, o) ? d[o] : void 0;
			return l !== void 0 ? l : 0;
		}).sort((d, l) => d - l);
		return (((s = i[1]) != null ? s : 0) + ((a = i[2]) != null ? a : 0)) / 2;
	}) : Object.create(null);
}
function Gn(e, n) {
	let t = P$1(e), r = Object.assign(Ut(e, t), Jt(e, t)), o = {}, i;
	["u", "d"].forEach((a) => {
		i = a === "u" ? t : Object.values(t).reverse(), ["l", "r"].forEach((d) => {
			d === "r" && (i = i.map((f) => Object.values(f).reverse()));
			let u = Zt(e, i, r, (f) => (a === "u" ? e.predecessors(f) : e.successors(f)) || [], n), c = er(e, i, u.root, u.align, d === "r");
			d === "r" && (c = B(c, (f) => -f)), o[a + d] = c;
		});
	});
	return rr(o, tr(e, o)), or(o, e.graph().align);
}
function ir(e, n, t) {
	return (r, o, i) => {
		let s = r.node(o), a = r.node(i), d = 0, l;
		if (d += s.width / 2, Object.hasOwn(s, "labelpos")) switch (s.labelpos.toLowerCase()) {
			case "l":
				l = -s.width / 2;
				break;
			case "r": l = s.width / 2;
		}
		if (l && (d += t ? l : -l), l = void 0, d += (s.dummy ? n : e) / 2, d += (a.dummy ? n : e) / 2, d += a.width / 2, Object.hasOwn(a, "labelpos")) switch (a.labelpos.toLowerCase()) {
			case "l":
				l = a.width / 2;
				break;
			case "r": l = -a.width / 2;
		}
		return l && (d += t ? l : -l), d;
	};
}
function sr(e, n) {
	return e.node(n).width;
}
function wn(e, n, t) {
	var s;
	if (!t) return !1;
	let r = (s = n.node(e)) == null ? void 0 : s.edgeObj;
	if (!r || n.node(e).edgeLabel.reversed) return !1;
	let o = t.indexOf(r == null ? void 0 : r.v), i = t.indexOf(r == null ? void 0 : r.w);
	return o !== -1 && i !== -1 && o === (i + 1) % t.length || o === (i - 1) % t.length;
}
function vn(e, n) {
	e = Q(e), ar(e), Object.entries(Gn(e, n)).forEach(([t, r]) => e.node(t).x = r);
}
function ar(e) {
	let n = P$1(e), t = e.graph(), r = t.ranksep, o = t.rankalign, i = 0;
	n.forEach((s) => {
		let a = s.reduce((d, l) => {
			var c;
			let u = (c = e.node(l).height) != null ? c : 0;
			return d > u ? d : u;
		}, 0);
		s.forEach((d) => {
			let l = e.node(d);
			o === "top" ? l.y = i + l.height / 2 : o === "bottom" ? l.y = i + a - l.height / 2 : l.y = i + a / 2;
		}), i += a + r;
	});
}
var kn = /* @__PURE__ */ new WeakMap();
function Oe(e, n = {}) {
	return Sn(e, H, n), e;
}
function xn(e, n, t) {
	let r = n;
	for (; r !== void 0;) {
		let o = e.parent(r);
		if (o === t) return r;
		r = o;
	}
}
function Sn(e, n, t) {
	var L;
	let r = e.nodes().filter((b) => e.children(b).length), o = /* @__PURE__ */ new Map();
	r.forEach((b) => {
		let E = e.node(b);
		if (E && E.rankdir) {
			let m = new C({
				multigraph: !0,
				compound: !0
			});
			m.setGraph({ rankdir: E.rankdir });
			let N = e.children(b);
			N.forEach((v) => {
				let w = { ...e.node(v) };
				m.setNode(v, w);
				let O = e.parent(v);
				O && O !== b && N.includes(O) && m.setParent(v, O);
			});
			let _ = /* @__PURE__ */ new Set();
			e.edges().forEach((v) => {
				let w = xn(e, v.v, b), O = xn(e, v.w, b);
				if (w === v.v && O === v.w) m.setEdge(v, { ...e.edge(v) });
				else if (w && O && w !== O) {
					let je = `${w}\0${O}`;
					_.has(je) || (_.add(je), m.setEdge(w, O, { ...e.edge(v) }));
				}
			}), Sn(m, n, t);
			let j = Tn(m);
			_n(j, n, t, null), jn(m, j);
			let k = 1 / 0, T = 1 / 0, M = -1 / 0, G = -1 / 0;
			m.nodes().forEach((v) => {
				if (v === b) return;
				let w = m.node(v);
				w && typeof w.x == "number" && typeof w.y == "number" && typeof w.width == "number" && typeof w.height == "number" && (k = Math.min(k, w.x - w.width / 2), M = Math.max(M, w.x + w.width / 2), T = Math.min(T, w.y - w.height / 2), G = Math.max(G, w.y + w.height / 2));
			}), (!isFinite(k) || !isFinite(T) || !isFinite(M) || !isFinite(G)) && (k = T = 0, M = G = 0);
			let x = M - k, S = G - T;
			o.set(b, {
				minX: k,
				minY: T,
				maxX: M,
				maxY: G,
				width: x,
				height: S,
				offsetX: k,
				offsetY: T
			}), E._dagreClusterSubgraph = m;
		}
	});
	let i = [], s = (b) => {
		let E = [], m = (e.children(b) || []).filter((N) => N !== b);
		for (; m.length > 0;) {
			let N = m.shift();
			E.push(N), (e.children(N) || []).filter((_) => _ !== N).forEach((_) => m.push(_));
		}
		return E;
	}, a = /* @__PURE__ */ new Map();
	r.forEach((b) => {
		let E = e.node(b);
		E && E.rankdir && o.has(b) && a.set(b, (e.children(b) || []).filter((m) => m !== b));
	});
	let d = new Set([...a.values()].flat()), l = /* @__PURE__ */ new Map();
	a.forEach((b, E) => {
		d.has(E) || l.set(E, s(E));
	});
	let u = new Set([...l.values()].flat()), c = (b) => {
		for (let [E, m] of l) if (m.includes(b)) return E;
		return b;
	}, f = [];
	e.edges().forEach((b) => {
		(u.has(b.v) || u.has(b.w)) && f.push({
			edge: b,
			label: e.edge(b)
		});
	});
	let h = /* @__PURE__ */ new Map();
	u.forEach((b) => {
		let E = e.parent(b);
		h.set(b, typeof E == "string" ? E : void 0);
	}), l.forEach((b, E) => {
		let m = e.node(E), N = [];
		b.forEach((k) => {
			let T = e.node(k);
			T && (N.push({
				id: k,
				node: T,
				parent: h.get(k)
			}), e.removeNode(k));
		});
		let _ = f.filter(({ edge: k }) => b.includes(k.v) || b.includes(k.w)), j = o.get(E);
		m && (i.push({
			clusterId: E,
			subgraph: m._dagreClusterSubgraph,
			bounds: j,
			children: b,
			removedNodes: N,
			removedEdges: _
		}), m.width = j.width, m.height = j.height);
	});
	let p = /* @__PURE__ */ new Set();
	f.forEach(({ edge: b, label: E }) => {
		let m = c(b.v), N = c(b.w);
		if (m !== N && e.hasNode(m) && e.hasNode(N)) {
			let _ = `${m}\0${N}`;
			!p.has(_) && !e.hasEdge(m, N) && (p.add(_), e.setEdge(m, N, {
				...E,
				width: 0,
				height: 0
			}));
		}
	});
	let g = Tn(e), y = _n(g, n, t, (L = kn.get(e)) != null ? L : null);
	kn.set(e, y), jn(e, g), p.forEach((b) => {
		let E = b.indexOf("\0"), m = b.slice(0, E), N = b.slice(E + 1);
		e.hasEdge(m, N) && e.removeEdge(m, N);
	}), i.forEach(({ clusterId: b, subgraph: E, bounds: m, removedNodes: N, removedEdges: _ }) => {
		var x, S;
		let j = e.node(b), k = (x = j == null ? void 0 : j.x) != null ? x : 0, T = (S = j == null ? void 0 : j.y) != null ? S : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
		N.forEach(({ id: v, node: w, parent: O }) => {
			e.setNode(v, w), O !== void 0 && e.setParent(v, O);
		}), _.forEach(({ edge: v, label: w }) => {
			e.setEdge(v, w);
		}), E.nodes().forEach((v) => {
			if (v === b) return;
			let w = E.node(v), O = e.node(v);
			O && w && typeof w.x == "number" && typeof w.y == "number" && (O.x = k + (w.x - M), O.y = T + (w.y - G));
		}), On(e, E, k - M, T - G), delete j._dagreClusterSubgraph;
	}), r.forEach((b) => {
		var N, _;
		let E = e.node(b), m = o.get(b);
		if (E && E.rankdir && E._dagreClusterSubgraph && m) {
			let j = E._dagreClusterSubgraph, k = (N = E.x) != null ? N : 0, T = (_ = E.y) != null ? _ : 0, M = (m.minX + m.maxX) / 2, G = (m.minY + m.maxY) / 2;
			j.nodes().forEach((x) => {
				if (x === b) return;
				let S = j.node(x), v = e.node(x);
				if (v && S && typeof S.x == "number" && typeof S.y == "number") {
					let w = S.x - M, O = S.y - G;
					v.x = k + w, v.y = T + O;
				}
			}), On(e, j, k - M, T - G), delete E._dagreClusterSubgraph;
		}
	});
}
function On(e, n, t, r) {
	n.edges().forEach((o) => {
		if (!e.hasEdge(o)) return;
		let i = n.edge(o), s = e.edge(o);
		s.points = i.points.map((a) => ({
			x: a.x + t,
			y: a.y + r
		})), Object.hasOwn(i, "x") && (s.x = i.x + t, s.y = i.y + r);
	});
}
function _n(e, n, t, r = null) {
	var d, l;
	let o = (t == null ? void 0 : t.useDynamic) !== !1, i = o && (d = r == null ? void 0 : r.graph) != null ? d : null, s = o && (l = r == null ? void 0 : r.rawNodes) != null ? l : null;
	n("    makeSpaceForEdgeLabels", () => gr(e)), n("    removeSelfEdges", () => vr(e)), n("    acyclic", () => $e(e, i)), n("    nestingGraph.run", () => ln(e)), n("    rank", () => an(Q(e))), n("    injectEdgeLabelProxies", () => pr(e)), n("    removeEmptyRanks", () => Be(e)), n("    nestingGraph.cleanup", () => cn(e)), n("    normalizeRanks", () => We(e)), n("    assignRankMinMax", () => mr(e)), n("    removeEdgeLabelProxies", () => Er(e)), n("    normalize.run", () => Je(e)), n("    parentDummyChains", () => dn(e)), n("    addBorderSegments", () => hn(e)), n("    order", () => te(e, t, s)), n("    insertSelfEdges", () => kr(e)), n("    adjustCoordinateSystem", () => gn(e)), n("    position", () => vn(e, t.corePath)), n("    positionSelfEdges", () => xr(e));
	let a = Object.assign(Object.create(null), JSON.parse(JSON.stringify(e._nodes)));
	return n("    removeBorderNodes", () => Gr(e)), n("    normalize.undo", () => Ke(e)), n("    fixupEdgeLabelCoords", () => wr(e)), n("    undoCoordinateSystem", () => pn(e)), n("    translateGraph", () => Lr(e)), n("    assignNodeIntersects", () => yr(e)), n("    reversePoints", () => Nr(e)), n("    acyclic.undo", () => Ue(e)), {
		graph: e,
		rawNodes: a
	};
}
function jn(e, n) {
	e.nodes().forEach((t) => {
		let r = e.node(t), o = n.node(t);
		r && (r.x = o.x, r.y = o.y, r.order = o.order, r.rank = o.rank, n.children(t).length && (r.width = o.width, r.height = o.height));
	}), e.edges().forEach((t) => {
		let r = e.edge(t), o = n.edge(t);
		r.points = o.points, Object.hasOwn(o, "x") && (r.x = o.x, r.y = o.y);
	}), e.graph().width = n.graph().width, e.graph().height = n.graph().height;
}
var dr = [
	"nodesep",
	"edgesep",
	"ranksep",
	"marginx",
	"marginy"
], lr = {
	ranksep: 50,
	edgesep: 20,
	nodesep: 50,
	rankdir: "TB",
	rankalign: "center"
}, ur = [
	"acyclicer",
	"ranker",
	"rankdir",
	"align",
	"rankalign"
], cr = [
	"width",
	"height",
	"rank"
], Cn = {
	width: 0,
	height: 0
}, fr = [
	"minlen",
	"weight",
	"width",
	"height",
	"labeloffset"
], hr$1 = {
	minlen: 1,
	weight: 1,
	width: 0,
	height: 0,
	labeloffset: 10,
	labelpos: "r"
}, br = ["labelpos"];
function Tn(e) {
	let n = new C({
		multigraph: !0,
		compound: !0
	}), t = xe(e.graph());
	return n.setGraph(Object.assign({}, lr, ke(t, dr), W(t, ur))), e.nodes().forEach((r) => {
		let i = ke(xe(e.node(r)), cr);
		Object.keys(Cn).forEach((a) => {
			i[a] === void 0 && (i[a] = Cn[a]);
		}), n.setNode(r, i);
		let s = e.parent(r);
		s !== void 0 && n.setParent(r, s);
	}), e.edges().forEach((r) => {
		let o = xe(e.edge(r));
		n.setEdge(r, Object.assign({}, hr$1, ke(o, fr), W(o, br)));
	}), n;
}
function gr(e) {
	let n = e.graph();
	n.ranksep /= 2, e.edges().forEach((t) => {
		var o;
		let r = e.edge(t);
		r.minlen *= 2, ((o = r.labelpos) != null ? o : "r").toLowerCase() !== "c" && (n.rankdir === "TB" || n.rankdir === "BT" ? r.width += r.labeloffset : r.height += r.labeloffset);
	});
}
function pr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (t.width && t.height) {
			let r = e.node(n.v);
			I(e, "edge-proxy", {
				rank: (e.node(n.w).rank - r.rank) / 2 + r.rank,
				e: n
			}, "_ep");
		}
	});
}
function mr(e) {
	let n = 0;
	e.nodes().forEach((t) => {
		let r = e.node(t);
		r.borderTop && (r.minRank = e.node(r.borderTop).rank, r.maxRank = e.node(r.borderBottom).rank, n = Math.max(n, r.maxRank));
	}), e.graph().maxRank = n;
}
function Er(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n);
		if (t.dummy === "edge-proxy") {
			let r = t;
			e.edge(r.e).labelRank = t.rank, e.removeNode(n);
		}
	});
}
function Lr(e) {
	let n = Number.POSITIVE_INFINITY, t = 0, r = Number.POSITIVE_INFINITY, o = 0, i = e.graph(), s = i.marginx || 0, a = i.marginy || 0;
	function d(l) {
		let u = l.x, c = l.y, f = l.width, h = l.height;
		n = Math.min(n, u - f / 2), t = Math.max(t, u + f / 2), r = Math.min(r, c - h / 2), o = Math.max(o, c + h / 2);
	}
	e.nodes().forEach((l) => d(e.node(l))), e.edges().forEach((l) => {
		let u = e.edge(l);
		Object.hasOwn(u, "x") && d(u);
	}), n -= s, r -= a, e.nodes().forEach((l) => {
		let u = e.node(l);
		u.x -= n, u.y -= r;
	}), e.edges().forEach((l) => {
		let u = e.edge(l);
		u.points.forEach((c) => {
			c.x -= n, c.y -= r;
		}), Object.hasOwn(u, "x") && (u.x -= n), Object.hasOwn(u, "y") && (u.y -= r);
	}), i.width = t - n + s, i.height = o - r + a;
}
function yr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) return;
		let t = e.edge(n), r = e.node(n.v), o = e.node(n.w), i, s;
		t.points ? (i = t.points[0], s = t.points[t.points.length - 1]) : (t.points = [], i = o, s = r), t.points.unshift(ie(r, i)), t.points.push(ie(o, s));
	});
}
function wr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		if (Object.hasOwn(t, "x")) switch ((t.labelpos === "l" || t.labelpos === "r") && (t.width -= t.labeloffset), t.labelpos) {
			case "l":
				t.x -= t.width / 2 + t.labeloffset;
				break;
			case "r": t.x += t.width / 2 + t.labeloffset;
		}
	});
}
function Nr(e) {
	e.edges().forEach((n) => {
		let t = e.edge(n);
		t.reversed && t.points.reverse();
	});
}
function Gr(e) {
	e.nodes().forEach((n) => {
		if (e.children(n).length) {
			let t = e.node(n), r = e.node(t.borderTop), o = e.node(t.borderBottom), i = e.node(t.borderLeft[t.borderLeft.length - 1]), s = e.node(t.borderRight[t.borderRight.length - 1]);
			t.width = Math.abs(s.x - i.x), t.height = Math.abs(o.y - r.y), t.x = i.x + t.width / 2, t.y = r.y + t.height / 2;
		}
	}), e.nodes().forEach((n) => {
		e.node(n).dummy === "border" && e.removeNode(n);
	});
}
function vr(e) {
	e.edges().forEach((n) => {
		if (n.v === n.w) {
			let t = e.node(n.v);
			t.selfEdges || (t.selfEdges = []), t.selfEdges.push({
				e: n,
				label: e.edge(n)
			}), e.removeEdge(n);
		}
	});
}
function kr(e) {
	P$1(e).forEach((t) => {
		let r = 0;
		t.forEach((o, i) => {
			let s = e.node(o);
			typeof s.rank != "number" && (s.rank = 0), s.order = i + r, (s.selfEdges || []).forEach((a) => {
				I(e, "selfedge", {
					width: a.label.width,
					height: a.label.height,
					rank: s.rank,
					order: i + ++r,
					e: a.e,
					edgeLabel: a.label
				}, "_se"), (!Array.isArray(a.label.points) || a.label.points.length !== 7) && (a.label.points = [
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: -10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 10
					},
					{
						x: 0,
						y: 0
					},
					{
						x: 0,
						y: 0
					}
				]);
			}), delete s.selfEdges;
		});
	});
}
function xr(e) {
	e.nodes().forEach((n) => {
		let t = e.node(n), r = (o) => typeof o == "number" && isFinite(o);
		if (t.dummy === "selfedge") {
			let o = t, i = e.node(o.e.v), s = r(i == null ? void 0 : i.x) ? i.x : 0, a = r(i == null ? void 0 : i.y) ? i.y : 0, d = r(i == null ? void 0 : i.width) ? i.width : 0, l = r(i == null ? void 0 : i.height) ? i.height : 0, u = r(t.x) ? t.x : s, c = r(t.y) ? t.y : a, f = d / 2, h = l / 2;
			o.edgeLabel.points = [
				{
					x: u + f,
					y: c - h
				},
				{
					x: u + f,
					y: c - h
				},
				{
					x: u,
					y: c
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u - f,
					y: c + h
				},
				{
					x: u,
					y: c
				},
				{
					x: u,
					y: c
				}
			], o.edgeLabel.x = u, o.edgeLabel.y = c, e.setEdge(o.e, o.edgeLabel), e.removeNode(n);
		} else t && Array.isArray(t.selfEdges) && t.selfEdges.forEach((o) => {
			if (!Array.isArray(o.label.points) || o.label.points.length !== 7) {
				let i = r(t.x) ? t.x : 0, s = r(t.y) ? t.y : 0, a = r(t.width) ? t.width : 0, d = r(t.height) ? t.height : 0, l = a / 2, u = d / 2;
				o.label.points = [
					{
						x: i + l,
						y: s - u
					},
					{
						x: i + l,
						y: s - u
					},
					{
						x: i,
						y: s
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i - l,
						y: s + u
					},
					{
						x: i,
						y: s
					},
					{
						x: i,
						y: s
					}
				];
			}
		});
	});
}
function ke(e, n) {
	return B(W(e, n), Number);
}
function xe(e) {
	let n = Object.create(null);
	return e && Object.entries(e).forEach(([t, r]) => {
		typeof t == "string" && (t = t.toLowerCase()), n[t] = r;
	}), n;
}
/*! For license information please see dagre.esm.js.LEGAL.txt */
// src/doors/board/diagram/lay-out.ts
const BOX = {
	width: 200,
	height: 76
};
/** It is always worked out from left to right. For `isTall`, x and y change places on the way out. */
function layOut({ nodes, links }, criticalPath, isTall) {
	const turn = ({ x, y }) => isTall ? {
		x: y,
		y: x
	} : {
		x,
		y
	};
	const size = turn({
		x: BOX.width,
		y: BOX.height
	});
	const graph = new C({ multigraph: true });
	graph.setGraph({
		rankdir: "LR",
		align: "UL",
		nodesep: 18,
		ranksep: isTall ? 40 : 56,
		marginx: 24,
		marginy: 24
	});
	const places = new Map(criticalPath.length > 1 ? criticalPath.map((id, at) => [id, at]) : []);
	const isCritical = ([first, second]) => places.has(first) && places.get(second) === places.get(first) + 1;
	for (const { id } of nodes) graph.setNode(id, {
		width: size.x,
		height: size.y
	});
	for (const link of links) graph.setEdge(...endsOf(link), { weight: isCritical(endsOf(link)) ? 8 : 1 }, link.type);
	Oe(graph);
	const centreOf = (id) => ({
		x: graph.node(id).x,
		y: graph.node(id).y
	});
	const inOrder = nodes.toSorted((a, b) => centreOf(a.id).x - centreOf(b.id).x || centreOf(a.id).y - centreOf(b.id).y);
	const blocking = new Set(links.flatMap((link) => link.type === "blockedBy" && !link.resolved ? link.blocker : []));
	const boxes = inOrder.map((box) => {
		const { x, y } = turn(centreOf(box.id));
		return {
			...box,
			left: x - BOX.width / 2,
			top: y - BOX.height / 2,
			isCritical: places.has(box.id),
			isBlocking: blocking.has(box.id)
		};
	});
	const lines = links.map((link) => {
		const ends = endsOf(link);
		const [from, to] = [centreOf(ends[0]), centreOf(ends[1])];
		const side = (to.x > from.x ? size.x : -size.x) / 2;
		const between = graph.edge(...ends, link.type).points.slice(1, -1);
		const usual = link.type === "parent" ? "parent" : link.resolved ? "resolved" : "blocks";
		const drop = side < 0 ? size.y / 4 : 0;
		const start = {
			x: from.x + side,
			y: from.y + drop
		};
		const end = {
			x: to.x - side,
			y: to.y + drop
		};
		return {
			key: `${link.type} ${ends.join(" ")}`,
			path: curve([
				start,
				...passages(between, side),
				end
			], turn),
			look: isCritical(ends) ? "critical" : usual
		};
	});
	const { width, height } = graph.graph();
	const corner = turn({
		x: width,
		y: height
	});
	return {
		width: corner.x,
		height: corner.y,
		boxes,
		lines
	};
}
/** dagre gives a point in each gap and in each row of boxes that a line crosses. It runs level through the rows. */
function passages(points, side) {
	return points.filter((_, at) => at % 2 === 1).flatMap(({ x, y }) => [{
		x: x - side,
		y
	}, {
		x: x + side,
		y
	}]);
}
function curve(points, turn) {
	const spot = (x, y) => {
		const turned = turn({
			x,
			y
		});
		return `${turned.x} ${turned.y}`;
	};
	return points.map(({ x, y }, at) => {
		const before = points[at - 1];
		if (!before) return `M${spot(x, y)}`;
		const middle = (before.x + x) / 2;
		return `C${spot(middle, before.y)} ${spot(middle, y)} ${spot(x, y)}`;
	}).join("");
}
/** More than this cannot be read, and takes seconds to lay out. */
const MOST_BOXES = 50;
const PATH_REACH = 10;
/** What must be done first, then what waits for it. A parent waits for its children. */
function endsOf(link) {
	return link.type === "blockedBy" ? [link.blocker, link.blocked] : [link.child, link.parent];
}
/** The root, the stretch of the critical path around it, and then whatever is fewest links away. */
function nearest({ nodes, links, root, criticalPath }) {
	if (nodes.length <= MOST_BOXES || root === null) return {
		nodes,
		links
	};
	const neighbours = new Map(nodes.map(({ id }) => [id, []]));
	for (const [first, second] of links.map(endsOf)) {
		neighbours.get(first)?.push(second);
		neighbours.get(second)?.push(first);
	}
	const at = Math.max(criticalPath.indexOf(root), 0);
	const kept = /* @__PURE__ */ new Set([root, ...criticalPath.slice(Math.max(at - PATH_REACH, 0), at + PATH_REACH + 1)]);
	const reached = /* @__PURE__ */ new Set([root]);
	for (const id of reached) {
		if (kept.size >= MOST_BOXES) break;
		kept.add(id);
		for (const other of neighbours.get(id) ?? []) reached.add(other);
	}
	return {
		nodes: nodes.filter(({ id }) => kept.has(id)),
		links: links.filter((link) => endsOf(link).every((id) => kept.has(id)))
	};
}
// src/doors/board/diagram/graph-dialog.tsx
const ZOOMS = [
	.4,
	.55,
	.75,
	1,
	1.25
];
const MOST_NAMED$1 = 12;
const LEGEND = {
	critical: "Critical path",
	blocks: "Blocks",
	parent: "Part of"
};
function GraphDialog({ id }) {
	const name = useNamer();
	const { data, error, pending } = useGet(taskPath(id, "/graph"));
	const graph = error && data?.root !== id ? void 0 : data;
	const { data: explained } = useGet(taskPath(id, "/why"));
	const why = explained?.id === graph?.root ? explained : void 0;
	const [zoom, setZoom] = s(ZOOMS.indexOf(1));
	const part = A$1(() => graph && nearest(graph), [graph]);
	const path = graph?.criticalPath ?? [];
	const [isTall] = s(() => innerHeight > innerWidth);
	const picture = A$1(() => part && layOut(part, path, isTall), [JSON.stringify([part, path])]);
	const zoomButton = (label, step) => /* @__PURE__ */ a("button", {
		type: "button",
		class: "square",
		"data-repeats": true,
		"aria-label": label,
		title: label,
		"aria-disabled": ZOOMS[zoom + step] === void 0,
		onClick: () => setZoom(ZOOMS[zoom + step] === void 0 ? zoom : zoom + step),
		children: /* @__PURE__ */ a(Icon, { name: step > 0 ? "plus" : "minus" })
	});
	return /* @__PURE__ */ a(Dialog, {
		title: `Dependencies of ${name(id)}`,
		size: "full",
		onClose: () => go({ graph: false }),
		children: [
			/* @__PURE__ */ a(Doubts, {}),
			error && /* @__PURE__ */ a(ReadProblem, { error }),
			!graph && !error && /* @__PURE__ */ a(Blank, { title: "Drawing…" }),
			graph && picture && /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a(Canvas, {
				picture,
				root: graph.root,
				start: path[0],
				zoom,
				onZoom: setZoom
			}), /* @__PURE__ */ a("footer", {
				class: "graph-notes",
				"aria-busy": pending,
				children: [
					/* @__PURE__ */ a("div", { children: [
						path.length > 1 && /* @__PURE__ */ a("p", { children: [
							/* @__PURE__ */ a("strong", { children: [
								"Critical path, ",
								counted(path.length, "task"),
								":"
							] }),
							" ",
							describePath(path.map(name))
						] }),
						why && besidesPath(graph, why).map((sentence) => /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Prose, { text: sentence }) }, sentence)),
						why?.startWith[0] && /* @__PURE__ */ a("p", {
							class: "start",
							children: [
								/* @__PURE__ */ a("strong", { children: "Start with" }),
								" ",
								/* @__PURE__ */ a(KnownTaskLine, { task: why.startWith[0] })
							]
						}),
						picture.boxes.length < graph.nodes.length && /* @__PURE__ */ a("p", {
							class: "faint",
							children: [
								"These are the nearest ",
								picture.boxes.length,
								" of ",
								counted(graph.nodes.length, "task"),
								". Choose one to see what lies around it."
							]
						})
					] }),
					/* @__PURE__ */ a("ul", {
						class: "legend",
						"aria-hidden": "true",
						children: Object.entries(LEGEND).map(([look, meaning]) => /* @__PURE__ */ a("li", { children: [/* @__PURE__ */ a("svg", {
							width: "24",
							height: "8",
							children: /* @__PURE__ */ a("path", {
								class: `line ${look}`,
								d: "M0 4h24"
							})
						}), meaning] }, look))
					}),
					/* @__PURE__ */ a("span", {
						class: "zoom",
						children: [zoomButton("Zoom out", -1), zoomButton("Zoom in", 1)]
					})
				]
			})] })
		]
	});
}
/** A critical path leaves out cycles, and blockers that are no open tasks. */
function besidesPath({ links, criticalPath }, { state, reasons, inTheWay }) {
	if (criticalPath.length > 1) return inTheWay;
	if (links.length === 0 && state !== "blocked") return ["No open task waits on this one, and it waits on none."];
	return withoutRepeats([...reasons, ...inTheWay]);
}
function describePath(names) {
	const half = MOST_NAMED$1 / 2;
	return (names.length > MOST_NAMED$1 ? [
		...names.slice(0, half),
		"…",
		...names.slice(-6)
	] : names).join(" → ");
}
/** Boxes in these states are not tasks of a served queue, so there is nothing to go to. */
const ELSEWHERE = ["open", "missing"];
/** Titles cannot be read at a smaller size. */
const LEAST_FITTED = .55;
const MARGIN = 48;
/** A hand that clicks moves by a few pixels. */
const LEAST_DRAG = 5;
function Canvas({ picture, root, start, zoom: step, onZoom }) {
	const name = useNamer();
	const ref = _(null);
	const dragged = _(0);
	const { width, height, boxes, lines } = picture;
	const zoom = ZOOMS[step];
	const [own, first = own] = [root, start].map((id) => boxes.find((box) => box.id === id));
	const holdsBoth = (scale) => (Math.abs(own.left - first.left) + BOX.width) * scale + MARGIN <= ref.current.clientWidth && (Math.abs(own.top - first.top) + BOX.height) * scale + MARGIN <= ref.current.clientHeight;
	d(() => {
		const fitting = own ? ZOOMS.findLastIndex((scale) => scale >= LEAST_FITTED && scale <= 1 && holdsBoth(scale)) : -1;
		if (fitting >= 0) onZoom(fitting);
	}, [root]);
	d(() => {
		if (!own) return;
		const other = holdsBoth(zoom) ? first : own;
		const { clientWidth, clientHeight } = ref.current;
		ref.current.scrollTo(((own.left + other.left + BOX.width) * zoom - clientWidth) / 2, ((own.top + other.top + BOX.height) * zoom - clientHeight) / 2);
	}, [root, zoom]);
	d(() => ref.current.focus({ preventScroll: true }), []);
	function drag({ buttons, pointerType, movementX, movementY }) {
		if (buttons !== 1 || pointerType !== "mouse") return;
		dragged.current += Math.abs(movementX) + Math.abs(movementY);
		ref.current.scrollBy(-movementX, -movementY);
	}
	/** The picture moves with the pointer, so a drag that begins on a box also ends on it. */
	function ignoreClickAfterDrag(event) {
		if (event.detail === 0 || dragged.current < LEAST_DRAG) return;
		event.preventDefault();
		event.stopPropagation();
	}
	return /* @__PURE__ */ a("div", {
		class: "canvas",
		ref,
		tabIndex: -1,
		role: "group",
		"aria-label": "Graph",
		onPointerDown: () => dragged.current = 0,
		onPointerMove: drag,
		onClickCapture: ignoreClickAfterDrag,
		children: /* @__PURE__ */ a("div", {
			class: "picture",
			style: {
				width: `${width}px`,
				height: `${height}px`,
				zoom
			},
			children: [/* @__PURE__ */ a("svg", {
				width,
				height,
				"aria-hidden": "true",
				children: [["critical", "plain"].map((look) => /* @__PURE__ */ a("marker", {
					id: `head-${look}`,
					class: look,
					markerUnits: "userSpaceOnUse",
					markerWidth: "9",
					markerHeight: "9",
					refX: "8",
					refY: "4.5",
					orient: "auto",
					children: /* @__PURE__ */ a("path", { d: "M0 0 9 4.5 0 9Z" })
				}, look)), lines.toSorted((a, b) => Number(a.look === "critical") - Number(b.look === "critical")).map(({ key, path, look }) => /* @__PURE__ */ a("path", {
					d: path,
					class: `line ${look}`,
					"marker-end": `url(#head-${look === "critical" ? look : "plain"})`
				}, key))]
			}), boxes.map(({ id, title, state, left, top, isCritical, isBlocking, ...box }) => {
				const isWithheld = id.startsWith("withheld-");
				const isDeadEnd = state === "closed" && isBlocking;
				return /* @__PURE__ */ a("a", {
					...!isWithheld && !ELSEWHERE.includes(state) && linkTo({ task: id }),
					class: isCritical ? "box critical" : "box",
					style: {
						left: `${left}px`,
						top: `${top}px`,
						width: `${BOX.width}px`,
						height: `${BOX.height}px`
					},
					title: title ?? void 0,
					"aria-current": id === root || void 0,
					draggable: false,
					children: [/* @__PURE__ */ a("span", {
						class: "top",
						children: [
							/* @__PURE__ */ a(StateIcon, { state: isDeadEnd ? "missing" : state }),
							/* @__PURE__ */ a("span", {
								class: "name",
								children: isWithheld ? "" : name(id)
							}),
							" ",
							isDeadEnd ? "Closed, still blocks" : STATE_NAMES[state]
						]
					}), /* @__PURE__ */ a("bdi", {
						class: "title",
						children: title ?? box.name
					})]
				}, id);
			})]
		})
	});
}
// src/doors/board/data/reports.ts
/** `lead` is for a write whose reply does not list it among the changes. The last reply has the task as it now is. */
function reportOf(replies, lead) {
	const all = [replies].flat();
	const notices = [...new Set(all.flatMap((reply) => reply.notices ?? []))];
	const changes = new Set([lead ?? [], ...all.map((reply) => reply.changes ?? [])].flat());
	return {
		task: all.at(-1),
		changes: [...changes].filter((change) => !notices.includes(change)),
		notices
	};
}
const LEAST_SHOWN = 4e3;
const SHOWN_FOR_EACH_CHARACTER = 40;
const reports = new Store([]);
function tell(report) {
	const lasting = reports.value.filter(({ notices }) => notices.length > 0);
	reports.set([...lasting, report].slice(-3));
	if (report.notices.length > 0) return;
	setTimeout(() => dismiss(report), LEAST_SHOWN + SHOWN_FOR_EACH_CHARACTER * report.changes.join("").length);
}
function dismiss(report) {
	reports.set(reports.value.filter((other) => other !== report));
}
// src/doors/board/data/use-write.ts
/** A write outlives its dialog, so that one which is closed and opened again cannot send a second. */
const SLOTS = /* @__PURE__ */ new Map();
/** One write at a time for each `purpose`, such as "Editing #12". A failure that nobody is looking at is reported by it. */
function useWrite(purpose) {
	if (!SLOTS.has(purpose)) SLOTS.set(purpose, {
		progress: new Store({ busy: false }),
		isInView: false
	});
	const slot = SLOTS.get(purpose);
	const { progress } = slot;
	const { busy, error } = useStore(progress);
	d(() => {
		slot.isInView = true;
		return () => {
			slot.isInView = false;
			if (!progress.value.busy) progress.set({ busy: false });
		};
	}, [slot]);
	async function attempt(write, force, then) {
		if (progress.value.busy) return;
		slot.again = () => void attempt(write, true, then);
		progress.set({ busy: true });
		try {
			tell(await write(force));
			progress.set({ busy: false });
			if (slot.isInView) then?.();
		} catch (thrown) {
			const failure = toApiError(thrown);
			progress.set({
				busy: false,
				error: failure
			});
			if (!slot.isInView) tell({
				changes: [],
				notices: [`${purpose} failed. ${failure.ofWrite}`]
			});
		}
		refresh();
	}
	return {
		busy,
		error,
		run: (write, then) => void attempt(write, false, then),
		insist: () => slot.again?.()
	};
}
// src/doors/board/data/use-form.ts
const DRAFTS = /* @__PURE__ */ new Map();
function draftStore(purpose) {
	if (!DRAFTS.has(purpose)) {
		const key = privateKey(`draft ${purpose}`);
		const store = new Store(JSON.parse(sessionStorage.getItem(key) ?? "null"));
		store.subscribe(() => store.value === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, JSON.stringify(store.value)));
		DRAFTS.set(purpose, store);
	}
	return DRAFTS.get(purpose);
}
/** The values of every draft whose purpose begins with these words. */
function draftsFor(lead) {
	return Object.keys(sessionStorage).filter((key) => key.startsWith(privateKey(`draft ${lead}`))).map((key) => JSON.parse(sessionStorage.getItem(key)).values);
}
/** `purpose` names the draft, as in "Editing acme/app#12". `then` follows the closing of the dialog. */
function useForm(purpose, fresh, send, then) {
	const store = draftStore(purpose);
	const writer = useWrite(purpose);
	useStore(store);
	const [keptSince, setKeptSince] = s(store.value?.at ?? null);
	const present = () => store.value ?? {
		base: fresh,
		values: fresh,
		sent: [],
		at: Date.now()
	};
	function submit(force) {
		let report;
		const dialog = overlay.value;
		async function write() {
			const draft = present();
			store.set({
				...draft,
				sent: [...draft.sent, draft.values]
			});
			try {
				report = await send(draft, force);
			} catch (error) {
				if (toApiError(error).isRefusal && store.value) store.set({
					...store.value,
					sent: draft.sent
				});
				throw error;
			}
			const isAhead = store.value !== null && JSON.stringify(store.value.values) !== JSON.stringify(draft.values);
			store.set(isAhead ? {
				...present(),
				base: draft.values,
				isAhead
			} : null);
			return report;
		}
		writer.run(write, () => {
			if (store.value !== null) return;
			if (overlay.value === dialog) closeOverlay();
			then?.(report);
		});
	}
	return {
		draft: present(),
		change: (change) => store.set({
			...present(),
			...change,
			at: Date.now()
		}),
		discard() {
			store.set(null);
			setKeptSince(null);
		},
		keptSince,
		writer,
		submit
	};
}
// src/doors/board/parts/chips.tsx
/** Values that can each be taken away. */
function Chips({ values, name = String, onChange }) {
	return /* @__PURE__ */ a($$1, { children: values.map((value) => /* @__PURE__ */ a("button", {
		type: "button",
		class: "chip",
		"aria-label": `Remove ${name(value)}`,
		onClick: (event) => {
			event.currentTarget.parentElement.querySelector("input, select")?.focus();
			onChange(values.filter((other) => other !== value));
		},
		children: [/* @__PURE__ */ a("bdi", { children: name(value) }), /* @__PURE__ */ a(Icon, { name: "cross" })]
	}, value)) });
}
// src/doors/board/parts/task-picker.tsx
const MOST_OFFERED = 6;
/** Finds a task by its words, or takes any reference, also to one that the server does not have. */
function TaskPicker({ label, home, except, onPick }) {
	const name = useNamer();
	const list = j();
	const [text, setText] = s("");
	const [active, setActive] = s(0);
	const search = text.trim();
	const found = useLoaded(search, (signal) => find(search, except.length, signal), null);
	const typed = idOfReference(search, home);
	const matches = search === "" ? [] : found.data ?? [];
	const offers = [...typed ? [matches.find(({ id }) => id === typed) ?? {
		id: typed,
		title: null,
		state: "open"
	}] : [], ...matches.filter(({ id }) => id !== typed)].filter(({ id }) => !except.includes(id)).slice(0, MOST_OFFERED);
	function type(next) {
		setText(next);
		setActive(0);
	}
	function pick(id) {
		type("");
		onPick(id);
	}
	function onKeyDown(event) {
		if (search === "" || event.isComposing) return;
		const offer = offers[active];
		if (event.key === "ArrowDown") setActive(Math.max(0, Math.min(active + 1, offers.length - 1)));
		else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
		else if (event.key === "Escape") type("");
		else if (event.key !== "Enter") return;
		else if (offer && (!found.pending || offer.id === typed)) pick(offer.id);
		event.preventDefault();
		event.stopPropagation();
	}
	return /* @__PURE__ */ a("div", {
		class: "picker",
		children: [
			/* @__PURE__ */ a("input", {
				type: "text",
				role: "combobox",
				"aria-label": label,
				"aria-autocomplete": "list",
				"aria-expanded": offers.length > 0,
				"aria-controls": list,
				"aria-activedescendant": offers[active] && `${list}-${active}`,
				autocomplete: "off",
				placeholder: "Title or #number",
				value: text,
				ref: (input) => input?.setCustomValidity(search === "" ? "" : "Pick a task from the list, or clear this field."),
				onInput: (event) => type(event.currentTarget.value),
				onKeyDown
			}),
			/* @__PURE__ */ a("ul", {
				id: list,
				role: "listbox",
				"aria-label": "Matching tasks",
				hidden: offers.length === 0,
				children: offers.map(({ id, title, state }, at) => /* @__PURE__ */ a("li", {
					id: `${list}-${at}`,
					role: "option",
					class: "task-line",
					"aria-selected": at === active,
					onMouseDown: (event) => event.preventDefault(),
					onClick: () => pick(id),
					children: [
						/* @__PURE__ */ a(StateIcon, {
							state,
							named: title !== null
						}),
						/* @__PURE__ */ a("span", {
							class: "name",
							children: name(id)
						}),
						" ",
						/* @__PURE__ */ a("bdi", {
							class: "title",
							children: title
						})
					]
				}, id))
			}),
			search !== "" && offers.length === 0 && !found.pending && /* @__PURE__ */ a("p", {
				class: "hint",
				role: "status",
				children: found.error?.message ?? "No other open task matches."
			})
		]
	});
}
async function find(search, spare, signal) {
	if (search === "") return [];
	return (await get(`tasks?${new URLSearchParams({
		search,
		limit: String(Math.min(MOST_OFFERED + spare, 100))
	}).toString()}`, signal)).tasks;
}
// src/doors/board/forms/form-dialog.tsx
function FormDialog({ title, size, action, writer, onSubmit, onCancel, children }) {
	const ref = _(null);
	const field = writer.error?.field;
	d(() => {
		const wrong = field === void 0 ? null : ref.current.elements.namedItem(field);
		if (!(wrong instanceof HTMLElement)) return void 0;
		wrong.focus();
		wrong.ariaInvalid = "true";
		return () => wrong.removeAttribute("aria-invalid");
	}, [field]);
	function submit(force) {
		for (const input of ref.current.querySelectorAll("[required]")) {
			if (input.value.trim() !== "") continue;
			input.value = "";
			input.dispatchEvent(new Event("input"));
		}
		if (ref.current.reportValidity()) onSubmit(force);
	}
	return /* @__PURE__ */ a(Dialog, {
		title,
		size,
		onClose: closeOverlay,
		children: /* @__PURE__ */ a("form", {
			ref,
			onSubmit: (event) => {
				event.preventDefault();
				submit(false);
			},
			onKeyDown: sendOnCtrlEnter,
			children: [/* @__PURE__ */ a("div", {
				class: "fields",
				children
			}), /* @__PURE__ */ a("footer", { children: [
				/* @__PURE__ */ a(WriteProblem, { writer: {
					...writer,
					insist: () => submit(true)
				} }),
				/* @__PURE__ */ a("button", {
					type: "button",
					disabled: writer.busy,
					onClick: () => {
						onCancel?.();
						closeOverlay();
					},
					children: "Cancel"
				}),
				/* @__PURE__ */ a("button", {
					type: "submit",
					class: "primary",
					"aria-disabled": writer.busy,
					children: writer.busy ? "Saving…" : action
				})
			] })]
		})
	});
}
function sendOnCtrlEnter(event) {
	if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
	event.preventDefault();
	event.currentTarget.requestSubmit();
}
/** A form whose text is kept as a draft. */
function DraftDialog({ form, children, ...rest }) {
	return /* @__PURE__ */ a(FormDialog, {
		...rest,
		writer: form.writer,
		onSubmit: form.submit,
		onCancel: form.discard,
		children: [/* @__PURE__ */ a(DraftNotice, { form }), children]
	});
}
function DraftNotice({ form: { draft, keptSince, writer, discard } }) {
	if (draft.isAhead) return /* @__PURE__ */ a(Notice, {
		tone: "info",
		children: "It is saved, but for what you typed while it was being saved."
	});
	if (keptSince === null || writer.busy) return null;
	return /* @__PURE__ */ a(Notice, {
		tone: "info",
		children: [
			"This is your draft from ",
			moment(keptSince, Date.now()),
			".",
			" ",
			draft.sent.length > 0 ? "Part of it may be saved." : "It is not saved.",
			" ",
			/* @__PURE__ */ a("button", {
				type: "button",
				class: "link",
				onClick: discard,
				children: "Discard the draft"
			})
		]
	});
}
// src/doors/board/forms/values.ts
const FIELDS = [
	"title",
	"body",
	"priority",
	"size",
	"project",
	"assignee"
];
const NO_VALUES = {
	title: "",
	body: "",
	priority: "",
	size: "",
	project: "",
	assignee: "",
	labels: [],
	newLabel: ""
};
function valuesOf({ title, body, priority, metadata: { size }, assignees, labels }) {
	return {
		...NO_VALUES,
		title,
		body: (body ?? "").replaceAll("\r\n", "\n"),
		priority: String(priority),
		size: typeof size === "string" ? size : "",
		assignee: assignees.join(", "),
		labels
	};
}
function labelsOf({ labels, newLabel }) {
	const typed = newLabel.split(",").map((label) => label.trim());
	return [.../* @__PURE__ */ new Set([...labels, ...typed.filter(Boolean)])];
}
/**
* The request's fields for what differs from any of the `versions` that the task may now have. Sending the rest would
* undo what others changed meanwhile, and make an inherited priority the task's own.
*/
function changesFrom(versions, values) {
	const fields = differing(versions, values).map((field) => {
		if (field === "title" || field === "body") return [field, values[field]];
		const choice = values[field].trim();
		return [field, field === "priority" && choice !== "" ? Number(choice) : choice || "none"];
	});
	const labels = Object.entries(labelChanges(versions, values)).filter(([, names]) => names.length > 0);
	return Object.fromEntries([...fields, ...labels]);
}
function differing(versions, values) {
	return FIELDS.filter((field) => versions.some((version) => version[field] !== values[field]));
}
function labelChanges(versions, values) {
	const [wanted, had] = [labelsOf(values), versions.map(labelsOf)];
	return {
		addLabel: wanted.filter((label) => had.some((labels) => !labels.includes(label))),
		removeLabel: [...new Set(had.flat())].filter((label) => !wanted.includes(label))
	};
}
/** Null if there is nothing to send. With `base`, the server keeps what others have changed since, or refuses. */
function editOf({ base, values, sent }, present) {
	const changes = changesFrom([base, ...sent], values);
	if (values.project === "") delete changes.project;
	if (Object.keys(changes).length === 0) return null;
	const start = (field) => sent.some((one) => one[field].trim() === present[field].trim()) ? present[field] : base[field];
	return {
		...changes,
		base: {
			title: start("title"),
			body: start("body"),
			labels: sent.length > 0 ? [...base.labels, ...present.labels] : base.labels,
			assignees: start("assignee").split(", ").filter(Boolean)
		}
	};
}
/** The same changes, as if they had been made to the task as it now is. */
function startingFrom(present, { base, values, sent }) {
	const { addLabel, removeLabel } = labelChanges([base, ...sent], values);
	const labels = [.../* @__PURE__ */ new Set([...present.labels, ...addLabel])].filter((label) => !removeLabel.includes(label));
	const own = Object.fromEntries(differing([base, ...sent], values).map((field) => [field, values[field]]));
	return {
		base: present,
		values: {
			...present,
			...own,
			labels
		},
		sent: []
	};
}
// src/doors/board/forms/new-task.ts
function newKey() {
	return `board-${Array.from(crypto.getRandomValues(/* @__PURE__ */ new Uint32Array(2)), (part) => part.toString(36)).join("")}`;
}
async function fileTask(wanted, tries, force) {
	const { key, repo, blockers, parents } = wanted;
	const task = await post("tasks", {
		...changesFrom([NO_VALUES], {
			...wanted,
			labels: [],
			newLabel: ""
		}),
		label: labelsOf(wanted),
		blockedBy: blockers,
		parent: parents[0],
		key,
		repo,
		...actor(force)
	});
	return reportOf([task, ...task.created ? [] : await correct(task, wanted, tries, force)], "Created it.");
}
async function correct(task, wanted, tries, force) {
	const replies = [];
	const write = async (path, body) => replies.push(await post(path, {
		...body,
		...actor(force)
	}));
	const changes = changesFrom(tries, wanted);
	if (Object.keys(changes).length > 0) {
		const shown = (await get(shownPath(task.id))).body ?? "";
		const body = tries.map(({ body }) => body).toSorted((a, b) => b.length - a.length).find((sent) => shown.includes(sent.trim())) ?? tries[0].body;
		await write(taskPath(task.id), {
			...changes,
			base: {
				title: task.title,
				body
			}
		});
	}
	const edge = (other, type, how) => write(taskPath(other, how), {
		to_id: task.id,
		type
	});
	const [parent] = wanted.parents;
	const earlier = (field) => tries.flatMap((one) => one[field]);
	if (parent !== void 0 && parent !== task.parent) await edge(parent, "parent", "/edges");
	else if (parent === void 0 && task.parent && earlier("parents").includes(task.parent)) await edge(task.parent, "parent", "/edges/remove");
	for (const blocker of new Set(earlier("blockers"))) if (!wanted.blockers.includes(blocker)) await edge(blocker, "blocks", "/edges/remove");
	return replies;
}
// src/doors/board/forms/task-fields.tsx
const SIZES = [
	"XS",
	"S",
	"M",
	"L",
	"XL"
];
function TaskFields({ values, base, onChange, hasText }) {
	const isNew = base === null;
	const queue = useQueue();
	const id = j();
	const bind = (name) => ({
		name,
		value: values[name],
		onInput: (event) => onChange({
			...values,
			[name]: event.target.value
		})
	});
	const options = (names) => names.map((name) => /* @__PURE__ */ a("option", { children: name }, name));
	const shown = values.labels.filter((name) => !base?.labels.includes(name) || plainLabels([name]).length > 0);
	const keepLabels = (kept) => onChange({
		...values,
		labels: values.labels.filter((name) => kept.includes(name) || !shown.includes(name))
	});
	const addLabels = () => onChange({
		...values,
		labels: labelsOf(values),
		newLabel: ""
	});
	return /* @__PURE__ */ a($$1, { children: [
		hasText ? /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a("label", {
			class: "wide",
			children: ["Title", /* @__PURE__ */ a("input", {
				type: "text",
				required: true,
				maxLength: 256,
				autofocus: true,
				autocomplete: "off",
				dir: "auto",
				...bind("title")
			})]
		}), /* @__PURE__ */ a("label", {
			class: "wide",
			children: ["Description", /* @__PURE__ */ a("textarea", {
				rows: 7,
				dir: "auto",
				placeholder: "Markdown. Checkboxes become steps.",
				...bind("body")
			})]
		})] }) : /* @__PURE__ */ a("p", {
			class: "wide faint",
			children: "An outsider wrote the title and description, so they can be edited only on GitHub."
		}),
		/* @__PURE__ */ a("label", { children: ["Priority", /* @__PURE__ */ a("select", {
			...bind("priority"),
			children: [isNew && /* @__PURE__ */ a("option", {
				value: "",
				children: "Default"
			}), PRIORITY_NAMES.map((name, priority) => /* @__PURE__ */ a("option", {
				value: priority,
				children: name
			}, name))]
		})] }),
		/* @__PURE__ */ a("label", { children: ["Size", /* @__PURE__ */ a("select", {
			...bind("size"),
			children: [/* @__PURE__ */ a("option", {
				value: "",
				children: "None"
			}), options(SIZES)]
		})] }),
		queue.projects.length > 0 && /* @__PURE__ */ a("label", { children: ["Project", /* @__PURE__ */ a("select", {
			...bind("project"),
			children: [/* @__PURE__ */ a("option", {
				value: "",
				children: isNew ? "None" : "Unchanged"
			}), options(queue.projects)]
		})] }),
		/* @__PURE__ */ a("label", { children: ["Assignee", /* @__PURE__ */ a("input", {
			type: "text",
			list: `${id}-people`,
			autocomplete: "off",
			placeholder: "Nobody",
			...bind("assignee")
		})] }),
		/* @__PURE__ */ a("datalist", {
			id: `${id}-people`,
			children: options(queue.assignees)
		}),
		/* @__PURE__ */ a("div", {
			class: "wide field",
			children: [/* @__PURE__ */ a("label", {
				for: id,
				children: "Labels"
			}), /* @__PURE__ */ a("div", {
				class: "chips",
				children: [/* @__PURE__ */ a(Chips, {
					values: shown,
					onChange: keepLabels
				}), /* @__PURE__ */ a("input", {
					id,
					type: "text",
					list: `${id}-labels`,
					autocomplete: "off",
					placeholder: "Add a label",
					...bind("newLabel"),
					name: isNew ? "label" : "addLabel",
					onBlur: () => values.newLabel !== "" && addLabels(),
					onKeyDown: (event) => {
						if (event.key !== "Enter" || event.isComposing || event.currentTarget.value === "") return;
						event.preventDefault();
						event.stopPropagation();
						addLabels();
					}
				})]
			})]
		}),
		/* @__PURE__ */ a("datalist", {
			id: `${id}-labels`,
			children: options(plainLabels(queue.labels))
		})
	] });
}
// src/doors/board/forms/create-form.tsx
function CreateForm() {
	const name = useNamer();
	const repos = useQueue().repos.map(({ repo }) => repo);
	const served = (repo) => repos.includes(repo) ? repo : repos[0];
	const [key] = s(newKey);
	const { project, repo: filtered } = route.value;
	const form = useForm("Creating a task", {
		...NO_VALUES,
		project,
		key,
		repo: served(filtered),
		blockers: [],
		parents: []
	}, ({ values, sent }, force) => fileTask({
		...values,
		repo: served(values.repo)
	}, sent, force), ({ task }) => go({ task: task.id }));
	const { values, sent, isAhead } = form.draft;
	const { blockers, parents } = values;
	const repo = served(values.repo);
	const change = (next) => form.change({ values: {
		...values,
		...next
	} });
	const linkField = (label, field) => /* @__PURE__ */ a("div", {
		class: "wide field",
		role: "group",
		"aria-label": label,
		children: [/* @__PURE__ */ a("span", {
			"aria-hidden": "true",
			children: label
		}), /* @__PURE__ */ a("div", {
			class: "chips",
			children: [/* @__PURE__ */ a(Chips, {
				values: values[field],
				name,
				onChange: (ids) => change({ [field]: ids })
			}), /* @__PURE__ */ a(TaskPicker, {
				label,
				home: repo,
				except: [...blockers, ...parents],
				onPick: (id) => change({ [field]: field === "parents" ? [id] : [...blockers, id] })
			})]
		})]
	});
	return /* @__PURE__ */ a(DraftDialog, {
		title: "New task",
		action: isAhead ? "Save" : "Create task",
		form,
		children: [
			repos.length > 1 && /* @__PURE__ */ a("label", {
				class: "wide",
				children: ["Repository", /* @__PURE__ */ a("select", {
					name: "repo",
					value: repo,
					disabled: sent.length > 0,
					onInput: (event) => change({ repo: event.currentTarget.value }),
					children: repos.map((one) => /* @__PURE__ */ a("option", { children: one }, one))
				})]
			}),
			/* @__PURE__ */ a(TaskFields, {
				values,
				base: null,
				onChange: change,
				hasText: true
			}),
			linkField("Blocked by", "blockers"),
			linkField("Parent", "parents")
		]
	});
}
// src/doors/board/lists/attention.tsx
const HEADINGS$1 = {
	cycle: "Cycle",
	"missing-blocker": "Missing blocker",
	"unmerged-blocker": "Blocker closed without merging",
	"stale-blocker": "Blocker closed by a bot",
	"unlinked-blocker": "Blocker with no link",
	"idle-work": "No movement",
	"departed-assignee": "Assignee has left",
	"too-many-references": "Too many references",
	"stuck-rework": "Rework is stuck",
	"finished-epic": "Finished epic",
	"lapsed-claim": "Lapsed claim"
};
function Attention() {
	const { attention, attentionTotal } = useQueue();
	if (attentionTotal === 0) return /* @__PURE__ */ a(Blank, {
		title: "Nothing needs attention",
		children: /* @__PURE__ */ a("p", { children: "Cycles, missing blockers, finished epics and lapsed claims show up here." })
	});
	return /* @__PURE__ */ a("section", {
		class: "attention",
		"aria-label": "Needs attention",
		children: [/* @__PURE__ */ a("ul", { children: attention.map(({ kind, ids, message }) => /* @__PURE__ */ a("li", { children: [
			/* @__PURE__ */ a("h2", { children: [
				/* @__PURE__ */ a(Icon, { name: "alert" }),
				" ",
				HEADINGS$1[kind]
			] }),
			/* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Prose, {
				text: message,
				about: ids[0] ?? ""
			}) }),
			ids[0] && /* @__PURE__ */ a(TaskLine, { id: ids[0] })
		] }, message)) }), attentionTotal > attention.length && /* @__PURE__ */ a("p", {
			class: "empty",
			children: [
				"These are the first ",
				attention.length,
				" of ",
				attentionTotal.toLocaleString("en"),
				"."
			]
		})]
	});
}
// src/doors/board/lists/card-focus.ts
function cardsIn(parent) {
	return [...parent.querySelectorAll("[data-task]")];
}
/** The timeline shows a task once for each attempt. Its list's tab stop is the one that last had the focus. */
function cardOf(id) {
	const cards = cardsIn(document).filter((card) => card.dataset.task === id);
	return cards.find(({ tabIndex }) => tabIndex === 0) ?? cards[0];
}
function focusedCard() {
	return document.activeElement?.closest("[data-task]") ?? null;
}
/** A live change can remove the focused element. Focus then follows its task, or stays at its place in the list. */
function useKeptFocus() {
	const focused = document.activeElement;
	const list = focused?.closest("[data-list]");
	const card = focused?.closest("[data-list] li")?.querySelector("[data-task]");
	const place = list ? card ? cardsIn(list).indexOf(card) : cardsIn(list).length : 0;
	d(() => {
		if (!list || document.activeElement !== document.body) return;
		const rest = cardsIn(list);
		((card && cardOf(card.dataset.task)) ?? rest[place] ?? rest.at(-1))?.focus({ preventScroll: true });
	});
}
/** With no card in focus, it goes to the card of the task `start`, or to the first. */
function moveFocus(direction, start) {
	const lists = [...document.querySelectorAll("[data-list]")].filter((list) => list.checkVisibility()).map(cardsIn).filter((cards) => cards.length > 0);
	const card = focusedCard();
	if (!card) return (cardOf(start) ?? lists[0]?.[0])?.focus();
	const at = lists.findIndex((cards) => cards.includes(card));
	const step = direction === "up" || direction === "left" ? -1 : 1;
	const own = lists[at];
	const runsDown = card.closest("[data-list=down]") !== null;
	if (runsDown === (direction === "up" || direction === "down")) return own[own.indexOf(card) + step]?.focus();
	const along = (one) => one.getBoundingClientRect()[runsDown ? "top" : "left"];
	const distance = (other) => Math.abs(along(other) - along(card));
	lists[at + step]?.reduce((nearest, other) => distance(other) < distance(nearest) ? other : nearest).focus();
}
// src/doors/board/data/pages.ts
const LARGEST_PAGE = 500;
async function loadFirst(count, state, filters, signal) {
	const query = filterQuery({
		...filters,
		search: filters.search.trim()
	});
	query.set("state", state);
	if (state === "closed") query.set("order", "recent");
	const tasks = /* @__PURE__ */ new Map();
	let total = 0;
	for (let offset = 0; offset !== null && offset < count;) {
		query.set("offset", String(offset));
		query.set("limit", String(Math.min(count - offset, LARGEST_PAGE)));
		const page = await get(`tasks?${query.toString()}`, signal);
		for (const task of page.tasks) tasks.set(task.id, {
			...task,
			caption: page.captions?.[task.id]
		});
		total = page.total;
		offset = page.nextOffset;
	}
	return {
		state,
		tasks: [...tasks.values()],
		total
	};
}
// src/doors/board/parts/holder.tsx
const ENDS_SOON = 3e5;
/** Who holds a task, for how long, and until when. */
function Holder({ claim }) {
	const now = useNow();
	const left = Date.parse(claim.until) - now;
	return /* @__PURE__ */ a("span", {
		class: "holder",
		title: `Claimed from ${moment(claim.since, now)} until ${moment(claim.until, now)}`,
		children: [
			/* @__PURE__ */ a("span", {
				class: "agent",
				children: [/* @__PURE__ */ a(Icon, { name: "agent" }), /* @__PURE__ */ a("bdi", { children: claim.agent })]
			}),
			" ",
			/* @__PURE__ */ a("span", {
				class: "faint",
				children: ["for ", span(now - Date.parse(claim.since))]
			}),
			" ",
			/* @__PURE__ */ a("time", {
				class: left < ENDS_SOON ? "soon" : void 0,
				dateTime: claim.until,
				children: left > 0 ? `Claim: ${span(left)} left` : `Claim ran out at ${moment(claim.until, now)}`
			})
		]
	});
}
// src/doors/board/parts/pull-standing.tsx
const CHECKS = {
	passing: [
		"Checks pass",
		"tick",
		"good"
	],
	failing: [
		"Checks fail",
		"cross",
		"bad"
	],
	pending: ["Checks running", "in-progress"],
	none: null,
	unknown: null
};
const REVIEWS = {
	approved: [
		"Approved",
		"tick",
		"good"
	],
	"changes-requested": [
		"Changes requested",
		"rework",
		"bad"
	],
	none: ["No review yet", "in-review"]
};
/** It may be in another repository than its task. */
function idOfPull({ url, number }) {
	return idOfReference(url, "") ?? `#${number}`;
}
/** A pull request's conflicts, checks and review, each as a shape and in words. */
function PullStanding({ pull }) {
	const name = useNamer();
	const { draft, conflicts, checks, review } = pull;
	const signs = [
		conflicts ? [
			"Has a conflict",
			"alert",
			"bad"
		] : null,
		CHECKS[checks],
		draft && review === "none" ? null : REVIEWS[review]
	];
	return /* @__PURE__ */ a("span", {
		class: "pull",
		children: [/* @__PURE__ */ a("span", {
			class: "sign",
			children: [
				/* @__PURE__ */ a(Icon, { name: "pull" }),
				draft && "Draft ",
				/* @__PURE__ */ a("span", {
					class: "unseen",
					children: [draft ? "pull" : "Pull", " request "]
				}),
				name(idOfPull(pull)),
				" "
			]
		}), signs.filter((sign) => sign !== null).map(([words, icon, tone]) => /* @__PURE__ */ a("span", {
			class: "sign",
			"data-tone": tone,
			children: [
				/* @__PURE__ */ a(Icon, { name: icon }),
				words,
				" "
			]
		}, words))]
	});
}
// src/doors/board/lists/card.tsx
const MOST_LABELS = 3;
const MOST_BLOCKERS = 3;
function Card({ task, isTabStop, isOpen, hasMoved }) {
	const name = useNamer();
	const { size } = task.metadata;
	const isDone = task.state === "closed";
	const labels = isDone ? [] : plainLabels(task.labels, task.state);
	const remark = remarkOn(task, name);
	return /* @__PURE__ */ a("a", {
		...linkTo({ task: task.id }),
		class: hasMoved ? "card moved" : "card",
		"data-task": task.id,
		tabIndex: isTabStop ? 0 : -1,
		"aria-current": isOpen || void 0,
		children: [
			/* @__PURE__ */ a("span", {
				class: "top",
				children: [
					task.kind === "pr" && /* @__PURE__ */ a(Icon, { name: "pull" }),
					/* @__PURE__ */ a("span", {
						class: "name",
						children: [task.kind === "pr" && /* @__PURE__ */ a("span", {
							class: "unseen",
							children: "Pull request "
						}), name(task.id)]
					}),
					" ",
					!isDone && typeof size === "string" && /* @__PURE__ */ a("span", {
						class: "badge",
						title: "Size",
						children: size
					}),
					" ",
					!isDone && task.priority !== 2 && /* @__PURE__ */ a("span", {
						class: "badge",
						"data-priority": task.priority,
						title: PRIORITY_NAMES[task.priority],
						children: ["P", task.priority]
					})
				]
			}),
			/* @__PURE__ */ a("bdi", {
				class: "title",
				children: task.title
			}),
			labels.length > 0 && /* @__PURE__ */ a("span", {
				class: "labels",
				children: [labels.slice(0, MOST_LABELS).map((label) => /* @__PURE__ */ a("bdi", {
					class: "label",
					children: label
				}, label)), labels.length > MOST_LABELS && /* @__PURE__ */ a("span", {
					class: "label",
					children: ["+", labels.length - MOST_LABELS]
				})]
			}),
			remark && /* @__PURE__ */ a("span", {
				class: "remark",
				children: /* @__PURE__ */ a(Prose, { text: remark })
			}),
			task.pullRequests.map((pull) => /* @__PURE__ */ a(PullStanding, { pull }, pull.url)),
			task.claim && /* @__PURE__ */ a(Holder, { claim: task.claim }),
			!isDone && task.assignees.length > 0 && /* @__PURE__ */ a("span", {
				class: "people",
				children: [
					/* @__PURE__ */ a(Icon, { name: "person" }),
					/* @__PURE__ */ a("span", {
						class: "unseen",
						children: "Assigned to "
					}),
					task.assignees.join(", ")
				]
			})
		]
	});
}
/** The one thing worth knowing beyond the column that it is in. */
function remarkOn(task, name) {
	const reason = task.caption ?? task.reasons[0];
	const hasPull = task.pullRequests.length > 0;
	switch (task.state) {
		case "ready":
			if (task.base !== null) return `Stacked on \`${task.base}\``;
			return task.blocks.length > 0 ? `Blocks ${counted(task.blocks.length, "task")}` : void 0;
		case "blocked": {
			const open = task.blockedBy.filter(({ resolved }) => !resolved);
			if (open.every(({ id, source }) => id === null && source === "text")) return reason;
			const nameOf = ({ id, source }) => id !== null ? name(id) : source === "text" ? "something else" : "a hidden task";
			const names = [...new Set(open.map(nameOf))];
			const more = names.length > MOST_BLOCKERS ? ` and ${names.length - MOST_BLOCKERS} more` : "";
			return names.length > 0 ? `Waits on ${names.slice(0, MOST_BLOCKERS).join(", ")}${more}` : reason;
		}
		case "in-progress": return task.claim || task.assignees.length > 0 || hasPull ? void 0 : reason;
		case "in-review": return task.kind === "pr" || hasPull ? void 0 : reason;
		case "rework": {
			const isShown = task.pullRequests.some(({ review }) => review === "changes-requested");
			return task.rework.includes("review") && !isShown ? "Comments to address" : void 0;
		}
		case "held": return task.question ? `Question from ${task.question.agent}` : reason;
		case "closed":
		case "triage":
		case "epic":
		case "ignored": return reason;
		default: return task.state;
	}
}
// src/doors/board/lists/no-match.tsx
function NoMatch({ matches }) {
	const name = useNamer();
	const repos = useQueue().repos.map(({ repo }) => repo.toLowerCase());
	const { view: here, search } = route.value;
	const elsewhere = VIEWS.filter((view) => view !== here && matches[view]);
	const [id, other] = [...new Set(repos.map((repo) => idOfReference(search.trim(), repo) ?? ""))].filter((one) => one !== "" && repos.includes(repoOf(one)));
	return /* @__PURE__ */ a(Blank, {
		title: "No task matches in this view",
		children: [elsewhere.length === 0 && /* @__PURE__ */ a("p", { children: "Search reads titles, labels and agents, and a task's number or address." }), /* @__PURE__ */ a("div", {
			class: "actions",
			children: [
				elsewhere.map((view) => /* @__PURE__ */ a("a", {
					class: "button",
					...linkTo({ view }),
					children: [
						counted(matches[view], "match", "matches"),
						" in ",
						VIEW_NAMES[view]
					]
				}, view)),
				elsewhere.length === 0 && id && !other && /* @__PURE__ */ a("a", {
					class: "button",
					...linkTo({ task: id }),
					children: ["Open ", name(id)]
				}),
				/* @__PURE__ */ a("button", {
					type: "button",
					onClick: () => go(NO_FILTERS),
					children: "Show all tasks"
				})
			]
		})]
	});
}
// src/doors/board/lists/columns.tsx
const AT_FIRST$1 = 50;
const MORE$1 = 100;
const HEADINGS = {
	...STATE_NAMES,
	closed: "Done",
	epic: "Epics"
};
function Columns({ states, matches }) {
	const filters = useFilters();
	const isLost = useStore(connection) === "lost";
	const [wanted, setWanted] = s({});
	const [picked, setPicked] = s({
		state: states[0],
		under: ""
	});
	const countOf = (state) => wanted[state] ?? AT_FIRST$1;
	const query = filterQuery(filters).toString();
	const { data, error, pending, keptFrom } = useLoaded(`columns ${states.join()} ${query} ${JSON.stringify(wanted)}`, async (signal) => ({
		query,
		isFiltered: isFiltered(filters),
		lists: await Promise.all(states.map((state) => loadFirst(countOf(state), state, filters, signal)))
	}));
	const moved = useMoved(data?.lists);
	useKeptFocus();
	const isWrong = error !== void 0 && data?.query !== query;
	const hasNoMatch = !isWrong && data?.isFiltered === true && data.lists.every(({ total }) => total === 0);
	const isHidden = isWrong || hasNoMatch;
	const matching = data?.isFiltered ? data.lists.filter(({ total }) => total > 0).map(({ state }) => state) : [];
	const chosen = picked.under === query || matching.includes(picked.state) ? picked.state : matching[0] ?? picked.state;
	return /* @__PURE__ */ a($$1, { children: [
		error && error.status !== 401 && (isWrong || !isLost) && /* @__PURE__ */ a(ReadProblem, { error }),
		!isWrong && /* @__PURE__ */ a(KeptFrom, { time: keptFrom }),
		hasNoMatch && /* @__PURE__ */ a(NoMatch, { matches }),
		states.length > 1 && !isHidden && /* @__PURE__ */ a("div", {
			class: "column-choice",
			role: "group",
			"aria-label": "Column",
			children: states.map((state, at) => /* @__PURE__ */ a("button", {
				type: "button",
				"aria-pressed": state === chosen,
				onClick: () => setPicked({
					state,
					under: query
				}),
				children: [
					/* @__PURE__ */ a("span", { children: [
						/* @__PURE__ */ a(StateIcon, { state }),
						" ",
						data?.lists[at]?.total.toLocaleString("en")
					] }),
					" ",
					HEADINGS[state]
				]
			}, state))
		}),
		/* @__PURE__ */ a("div", {
			class: states.length > 1 ? "columns" : "columns single",
			"aria-busy": pending,
			hidden: isHidden,
			children: states.map((state, at) => /* @__PURE__ */ a(Column, {
				state,
				listed: data?.lists[at],
				moved,
				isChosen: state === chosen,
				onMore: () => setWanted({
					...wanted,
					[state]: countOf(state) + MORE$1
				})
			}, state))
		})
	] });
}
/** The tasks that came from another column, and have stayed where they went. */
function useMoved(lists) {
	const before = _({
		states: /* @__PURE__ */ new Map(),
		moved: /* @__PURE__ */ new Set()
	});
	return A$1(() => {
		const tasks = lists?.flatMap((list) => list.tasks) ?? [];
		const { states, moved } = before.current;
		const changed = tasks.filter(({ id, state }) => moved.has(id) || (states.get(id) ?? state) !== state);
		before.current = {
			states: new Map(tasks.map(({ id, state }) => [id, state])),
			moved: new Set(changed.map(({ id }) => id))
		};
		return before.current.moved;
	}, [lists]);
}
const WHEN_EMPTY = {
	ready: "Nothing can start now.",
	"in-progress": "Nobody holds a task.",
	rework: "Nothing has come back to the agents.",
	"in-review": "No pull request waits.",
	blocked: "Nothing is blocked.",
	closed: "Nothing was closed lately.",
	held: "No task is on hold.",
	triage: "Nothing waits to be accepted.",
	epic: "There is no open epic.",
	ignored: "Nothing is ignored."
};
function Column({ state, listed, moved, isChosen, onMore }) {
	const place = useStore(route);
	const heading = HEADINGS[state];
	const left = listed ? listed.total - listed.tasks.length : 0;
	return /* @__PURE__ */ a("section", {
		class: isChosen ? "column chosen" : "column",
		"data-state": state,
		"data-list": "down",
		"aria-label": heading,
		children: [/* @__PURE__ */ a("h2", { children: [
			/* @__PURE__ */ a(StateIcon, { state }),
			heading,
			" ",
			/* @__PURE__ */ a("span", {
				class: "count",
				children: listed?.total.toLocaleString("en")
			})
		] }), /* @__PURE__ */ a("div", {
			class: "cards",
			children: [
				!listed && [
					0,
					1,
					2
				].map((at) => /* @__PURE__ */ a("div", { class: "card skeleton" }, at)),
				listed?.total === 0 && /* @__PURE__ */ a("p", {
					class: "empty",
					children: isFiltered(place) ? "No match." : WHEN_EMPTY[state]
				}),
				/* @__PURE__ */ a("ul", { children: listed?.tasks.map((task, at) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(Card, {
					task,
					isTabStop: at === 0,
					isOpen: task.id === place.task,
					hasMoved: moved.has(task.id)
				}) }, task.id)) }),
				left > 0 && /* @__PURE__ */ a("button", {
					type: "button",
					class: "quiet more",
					"data-repeats": true,
					onClick: onMore,
					children: ["Show more ", /* @__PURE__ */ a("span", {
						class: "count",
						children: [left.toLocaleString("en"), " left"]
					})]
				})
			]
		})]
	});
}
// src/doors/board/forms/accept-form.tsx
function AcceptForm({ task }) {
	const name = useNamer()(task.id);
	const writer = useWrite(`Accepting ${task.id}`);
	const [reads, setReads] = s(0);
	const path = `board/unaccepted/${encodeURIComponent(task.id)}`;
	const { data, error } = useLoaded(String(reads), (signal) => get(path, signal), null);
	const text = error ? void 0 : data;
	const load = () => setReads(reads + 1);
	const [refused, setRefused] = s();
	const isOutdated = writer.error?.code === "conflict";
	const submit = (force) => {
		if (!text) return;
		setRefused(text.version);
		const request = {
			version: text.version,
			...actor(force)
		};
		writer.run(async () => reportOf(await post(taskPath(task.id, "/accept"), request)), closeOverlay);
	};
	return /* @__PURE__ */ a(FormDialog, {
		title: `Accept ${name}`,
		action: "Accept this text",
		writer: isOutdated ? {
			...writer,
			error: void 0
		} : writer,
		onSubmit: submit,
		children: [
			isOutdated && text?.version === refused && /* @__PURE__ */ a(Notice, {
				tone: "error",
				children: [
					"The text has changed since it was shown here, so it was not accepted.",
					" ",
					/* @__PURE__ */ a("button", {
						type: "button",
						class: "link",
						onClick: load,
						children: "Show the new text"
					})
				]
			}),
			error && /* @__PURE__ */ a(ReadProblem, {
				error,
				retry: load
			}),
			text?.untrusted && /* @__PURE__ */ a(Notice, {
				tone: "warning",
				children: [
					"A stranger's text, from an issue by ",
					/* @__PURE__ */ a("bdi", { children: text.author ?? "a deleted account" }),
					". Once it is accepted, agents will act on it. It is shown as written, with anything that GitHub would hide."
				]
			}),
			text && /* @__PURE__ */ a("section", {
				class: "wide unaccepted",
				"aria-label": "Text to accept",
				tabIndex: 0,
				children: [/* @__PURE__ */ a("h3", {
					dir: "auto",
					children: revealed(text.title)
				}), /* @__PURE__ */ a("pre", {
					dir: "auto",
					children: revealed(text.body)
				})]
			})
		]
	});
}
/** Invisible characters can carry words that a model reads and a person does not. */
function revealed(text) {
	return text.replace(/(?![\t\n\r]|\u200d|\ufe0f)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, (character) => `<U+${character.codePointAt(0).toString(16).toUpperCase()}>`);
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
function decode$1(string, exclude) {
	if (typeof exclude !== "string") exclude = decode$1.defaultChars;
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
decode$1.defaultChars = ";/?:@&=+$,#";
decode$1.componentChars = "";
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
function encode$1(string, exclude, keepEscaped) {
	if (typeof exclude !== "string") {
		keepEscaped = exclude;
		exclude = encode$1.defaultChars;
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
encode$1.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode$1.componentChars = "-_.!~*'()";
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
	decode: () => decode$1,
	encode: () => encode$1,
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
// node_modules/punycode.js/punycode.es6.js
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
/** Define the public API */
const punycode = {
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
// node_modules/markdown-it/dist/markdown-it.mjs
/*! markdown-it 15.0.3 https://github.com/markdown-it/markdown-it @license MIT */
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
				parsed.hostname = punycode.toASCII(parsed.hostname);
			} catch (er) {}
		}
		if (parsed.auth) parsed.auth = encode$1(parsed.auth);
		if (parsed.hostname) parsed.hostname = encode$1(parsed.hostname);
		if (parsed.pathname) parsed.pathname = encode$1(parsed.pathname);
		if (parsed.search) parsed.search = encode$1(parsed.search);
		if (parsed.hash) parsed.hash = encode$1(parsed.hash);
		return format(parsed);
	}
	/**
	* Function used to decode link url to a human-readable format`
	*/
	normalizeLinkText(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = punycode.toUnicode(parsed.hostname);
			} catch (er) {}
		}
		return decode$1(format(parsed), decode$1.defaultChars + "%");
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
// src/doors/board/parts/markdown.tsx
/** Past these, a text is shown as it was typed. Some shapes cost far more to parse or draw than their length. */
const LONGEST = 2e4;
const MOST_BLOCKS = 5e3;
/** markdown-it drops whatever is nested deeper than its own limit, so ours comes first. */
const DEEPEST = 40;
const parser = new MarkdownItCallable({
	html: false,
	breaks: true,
	linkify: true
});
/**
* Markdown as elements, and never as a string of HTML. HTML in it stays text, and an image becomes a link, so that
* nothing is loaded from elsewhere. `about` is whose `#12` it is.
*/
function Markdown({ text, about }) {
	const tree = A$1(() => parse(text), [text]);
	return /* @__PURE__ */ a("div", {
		class: tree ? "markdown" : "text",
		dir: "auto",
		children: tree ? tree.map((branch) => draw(branch, about)) : text
	});
}
function parse(text) {
	if (text.length > LONGEST) return null;
	const tokens = parser.parse(text, {});
	if (tokens.length > MOST_BLOCKS) return null;
	const all = tokens.flatMap((token) => token.type === "inline" ? token.children : [token]);
	const open = [[]];
	for (const token of all) {
		if (open.length > DEEPEST) return null;
		if (token.hidden) continue;
		const branch = {
			token,
			children: []
		};
		if (token.nesting === -1) open.pop();
		else open.at(-1).push(branch);
		if (token.nesting === 1) open.push(branch.children);
	}
	return open[0];
}
/** `about` is null inside a link, which cannot hold another. */
function draw({ token, children }, about) {
	const inside = () => children.map((child) => draw(child, token.tag === "a" ? null : about));
	switch (token.type) {
		case "text": return about === null ? token.content : /* @__PURE__ */ a(Prose, {
			text: token.content,
			about
		});
		case "code_inline": return /* @__PURE__ */ a("code", { children: token.content });
		case "fence":
		case "code_block": return /* @__PURE__ */ a("pre", { children: token.content });
		case "link_open": return outsideLink(token.attrGet("href"), inside());
		case "image": return outsideLink(about === null ? null : token.attrGet("src"), `Image: ${token.content || "untitled"}`);
		case "heading_open": return /* @__PURE__ */ a("h4", { children: inside() });
		case "ordered_list_open": return /* @__PURE__ */ a("ol", {
			start: Number(token.attrGet("start") ?? 1),
			children: inside()
		});
		case "list_item_open": return listItem(children, about);
		default: return k$1(token.tag, null, inside());
	}
}
function outsideLink(address, label) {
	if (typeof address !== "string" || !/^https?:\/\//i.test(address)) return label;
	return /* @__PURE__ */ a("a", {
		href: address,
		title: address,
		target: "_blank",
		rel: "noreferrer",
		children: label
	});
}
function listItem(children, about) {
	const [first, ...rest] = children[0]?.token.tag === "p" ? [...children[0].children, ...children.slice(1)] : children;
	const box = first?.token.type === "text" ? /^\[([ xX])\] /.exec(first.token.content) : null;
	if (!first || !box) return /* @__PURE__ */ a("li", { children: children.map((child) => draw(child, about)) });
	return /* @__PURE__ */ a("li", {
		class: "checkbox",
		children: [
			/* @__PURE__ */ a(Icon, { name: box[1] === " " ? "open" : "closed" }),
			/* @__PURE__ */ a("span", {
				class: "unseen",
				children: box[1] === " " ? "To do: " : "Done: "
			}),
			/* @__PURE__ */ a(Prose, {
				text: first.token.content.slice(box[0].length),
				about: about ?? ""
			}),
			rest.map((child) => draw(child, about))
		]
	});
}
// src/doors/board/parts/outside-link.tsx
/** Opens GitHub in a new tab. An export may hold any address, and gets no link unless it is a web page's. */
function OutsideLink(props) {
	const { children, ...link } = props;
	if (!/^https?:\/\//.test(link.href)) return null;
	return /* @__PURE__ */ a("a", {
		...link,
		target: "_blank",
		rel: "noreferrer",
		children: [
			children,
			" ",
			/* @__PURE__ */ a(Icon, { name: "outside" })
		]
	});
}
// src/doors/board/needs/answer.tsx
const PURPOSE = "Answering";
function unsentAnswers() {
	return draftsFor(PURPOSE).map(({ need }) => need);
}
function Answer({ need, canAnswer, isOver, onDiscard }) {
	const { id, question } = need.task;
	const { agent, since, text, url } = question;
	const { readOnly } = useQueue();
	const now = useNow();
	const form = useForm(`${PURPOSE} ${url}`, {
		body: "",
		need
	}, async ({ values: { body } }) => reportOf(await post(taskPath(id, "/answer"), { body }), "Posted the answer."));
	const { draft, writer } = form;
	const { body } = draft.values;
	const canSend = !isOver && !writer.busy && body.trim() !== "";
	function discard() {
		form.discard();
		onDiscard();
	}
	return /* @__PURE__ */ a("form", {
		class: "answer",
		"data-question": url,
		onKeyDown: sendOnCtrlEnter,
		onSubmit: (event) => {
			event.preventDefault();
			if (canSend) form.submit(false);
			else event.currentTarget.querySelector("textarea").focus();
		},
		children: [
			/* @__PURE__ */ a("p", {
				class: "faint",
				children: [
					/* @__PURE__ */ a("bdi", {
						class: "actor",
						children: agent
					}),
					" asked ",
					span(now - Date.parse(since)),
					" ago"
				]
			}),
			/* @__PURE__ */ a(Markdown, {
				text,
				about: id
			}),
			isOver && !draft.isAhead && !writer.busy ? /* @__PURE__ */ a(Notice, {
				tone: "warning",
				children: [
					"This question no longer waits for an answer. What you typed",
					" ",
					draft.sent.length > 0 ? "may not have been" : "was not",
					" sent."
				]
			}) : /* @__PURE__ */ a(DraftNotice, { form: {
				...form,
				discard
			} }),
			(canAnswer || body !== "") && /* @__PURE__ */ a("textarea", {
				rows: 2,
				dir: "auto",
				"aria-label": "Your answer",
				placeholder: "Your answer. The next agent is briefed with it.",
				value: body,
				onInput: ({ currentTarget: { value } }) => value === "" && !isOver ? form.discard() : form.change({ values: {
					body: value,
					need
				} })
			}),
			/* @__PURE__ */ a(WriteProblem, { writer }),
			/* @__PURE__ */ a("div", {
				class: "actions",
				children: [
					!canAnswer && !readOnly && /* @__PURE__ */ a("p", {
						class: "faint",
						children: "This server writes as a bot, whose comment is no answer."
					}),
					/* @__PURE__ */ a(OutsideLink, {
						class: canAnswer ? "button quiet" : "button",
						href: url,
						children: canAnswer || isOver ? "GitHub" : "Answer on GitHub"
					}),
					isOver && !writer.busy && /* @__PURE__ */ a("button", {
						type: "button",
						onClick: discard,
						children: "Discard the draft"
					}),
					canAnswer && (!isOver || writer.busy) && /* @__PURE__ */ a("button", {
						type: "submit",
						class: "primary",
						"aria-disabled": !canSend,
						children: writer.busy ? "Sending…" : "Send answer"
					})
				]
			})
		]
	});
}
// src/doors/board/needs/entry.tsx
const KINDS = {
	answer: ["Answer", "question"],
	decision: ["Decide", "alert"],
	merge: ["Merge", "pull"],
	review: ["Review", "in-review"],
	acceptance: ["Accept", "triage"]
};
function Entry(props) {
	const { task, needs } = props.need;
	const name = useNamer();
	const [words, icon] = KINDS[needs];
	return /* @__PURE__ */ a("li", {
		class: useStore(route).task === task.id ? "need open" : "need",
		"data-need": needs,
		children: [
			/* @__PURE__ */ a("span", {
				class: "pill",
				children: [/* @__PURE__ */ a(Icon, { name: icon }), words]
			}),
			/* @__PURE__ */ a("h2", { children: /* @__PURE__ */ a("a", {
				...linkTo({ task: task.id }),
				"data-task": task.id,
				children: [
					/* @__PURE__ */ a("span", {
						class: "name",
						children: name(task.id)
					}),
					" ",
					/* @__PURE__ */ a("bdi", {
						class: "title",
						children: task.title
					})
				]
			}) }),
			!props.isOver && /* @__PURE__ */ a("span", {
				class: "frees",
				children: freesInWords(props.need)
			}),
			/* @__PURE__ */ a("div", {
				class: "step",
				children: /* @__PURE__ */ a(Step, { ...props })
			})
		]
	});
}
/** What the list is ordered by. */
function freesInWords({ task, frees }) {
	if (task.state === "held" || task.state === "blocked" || task.state === "rework") return frees > 0 ? `Frees this task, then ${frees} more` : "Frees this task";
	return frees > 0 ? `Frees ${counted(frees, "task")}` : "";
}
function Step({ need, canAnswer, isOver, onAccept, onDiscard }) {
	const { readOnly } = useQueue();
	const { task, needs, why, next, link, pull, retry } = need;
	if (task.question) return /* @__PURE__ */ a(Answer, {
		need,
		canAnswer,
		isOver,
		onDiscard
	});
	if (pull) return /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a(PullStanding, { pull }), /* @__PURE__ */ a(OutsideLink, {
		class: "button",
		href: link,
		children: [needs === "decision" ? "Mend" : KINDS[needs][0], " on GitHub"]
	})] });
	if (retry && !readOnly) return /* @__PURE__ */ a(Retry, {
		need,
		retry
	});
	const canAccept = needs === "acceptance" && !readOnly;
	return /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Prose, {
		text: canAccept ? "No agent takes it until you accept it." : `${why ?? ""} ${next}`,
		about: task.id
	}) }), canAccept ? /* @__PURE__ */ a("button", {
		type: "button",
		onClick: onAccept,
		children: "Read and accept"
	}) : /* @__PURE__ */ a("a", {
		class: "button",
		...linkTo({ task: task.id }),
		children: "Open the task"
	})] });
}
function Retry({ need: { task, why }, retry }) {
	const writer = useWrite(`Retrying ${task.id}`);
	const { label, isOn, lastWords } = retry;
	async function write() {
		if (!isOn) await post(taskPath(task.id), {
			addLabel: [label],
			...actor(false)
		});
		const reply = await post(taskPath(task.id), {
			removeLabel: [label],
			...actor(true)
		});
		return {
			...reply,
			notices: reply.state === "held" ? reply.reasons : []
		};
	}
	return /* @__PURE__ */ a($$1, { children: [
		/* @__PURE__ */ a("div", { children: [/* @__PURE__ */ a("p", { children: [/* @__PURE__ */ a(Prose, { text: why }), " Make it clearer or split it, or let agents try again."] }), lastWords !== null && /* @__PURE__ */ a("blockquote", {
			dir: "auto",
			children: /* @__PURE__ */ a(Prose, {
				text: lastWords,
				about: task.id
			})
		})] }),
		/* @__PURE__ */ a("button", {
			type: "button",
			"aria-disabled": writer.busy,
			onClick: () => writer.run(async () => reportOf(await write())),
			children: writer.busy ? "Saving…" : "Retry"
		}),
		/* @__PURE__ */ a(WriteProblem, { writer })
	] });
}
// src/doors/board/needs/needs.tsx
const AT_A_TIME$1 = 30;
/** A task's next question is another entry, so that it never gets the answer that was typed for the last. */
const keyOf = ({ task }) => task.question?.url ?? task.id;
/** What waits for a person, with the means to deal with it. */
function Needs({ matches }) {
	const filters = useFilters();
	const isLost = useStore(connection) === "lost";
	const open = useStore(overlay);
	const [limit, setLimit] = s(AT_A_TIME$1);
	const [accepting, setAccepting] = s();
	const [, redraw] = s({});
	const query = filterQuery({
		...filters,
		search: filters.search.trim()
	}).toString();
	const path = `board/needs?${query}&limit=${limit}`;
	const { data, error, pending, keptFrom } = useLoaded(path, async (signal) => ({
		query,
		...await get(path, signal)
	}));
	const isWrong = error !== void 0 && data?.query !== query;
	const page = isWrong ? void 0 : data;
	const entries = useSteadyEntries(page);
	useKeptFocus();
	function accept(task) {
		setAccepting(task);
		overlay.set("accept-listed");
	}
	const left = page ? page.total - page.entries.length : 0;
	return /* @__PURE__ */ a($$1, { children: [
		error && error.status !== 401 && (isWrong || !isLost) && /* @__PURE__ */ a(ReadProblem, { error }),
		page && /* @__PURE__ */ a(KeptFrom, { time: keptFrom }),
		page && entries.length === 0 && (isFiltered(filters) ? /* @__PURE__ */ a(NoMatch, { matches }) : /* @__PURE__ */ a(NothingNeeded, {})),
		/* @__PURE__ */ a("section", {
			class: "needs",
			"aria-label": "Needs you",
			"aria-busy": pending,
			"data-list": "down",
			children: [
				!page && !error && /* @__PURE__ */ a("div", { class: "card skeleton" }),
				/* @__PURE__ */ a("ul", { children: entries.map((need) => /* @__PURE__ */ a(Entry, {
					need,
					canAnswer: page.canAnswer,
					isOver: need.needs === "answer" && !page.questions.includes(keyOf(need)),
					onAccept: () => accept(need.task),
					onDiscard: () => redraw({})
				}, keyOf(need))) }),
				left > 0 && /* @__PURE__ */ a("button", {
					type: "button",
					class: "quiet more",
					"data-repeats": true,
					onClick: () => setLimit(limit + AT_A_TIME$1),
					children: ["Show more ", /* @__PURE__ */ a("span", {
						class: "count",
						children: [left.toLocaleString("en"), " left"]
					})]
				})
			]
		}),
		open === "accept-listed" && accepting && /* @__PURE__ */ a(AcceptForm, { task: accepting })
	] });
}
/**
* The server's entries, after any whose question has ended with an answer still unsent here. While an answer is being
* typed nothing moves, since moving a field takes its focus, and the next letters would be read as shortcuts.
*/
function useSteadyEntries(page) {
	const before = _([]);
	if (!page) return [];
	const unsent = unsentAnswers();
	const stranded = unsent.filter((need) => !page.questions.includes(keyOf(need)));
	const fresh = new Map([...stranded, ...page.entries].map((need) => [keyOf(need), need]));
	const typedIn = unsent.find((need) => keyOf(need) === document.activeElement?.closest("form")?.dataset.question);
	if (typedIn && !fresh.has(keyOf(typedIn))) fresh.set(keyOf(typedIn), typedIn);
	before.current = [.../* @__PURE__ */ new Set([...document.activeElement?.closest("form.answer") ? before.current.map(keyOf) : [], ...fresh.keys()])].flatMap((key) => fresh.get(key) ?? []);
	return before.current;
}
function NothingNeeded() {
	return /* @__PURE__ */ a(Blank, {
		title: "Nothing needs you",
		children: [/* @__PURE__ */ a("p", { children: "Questions, reviews, issues to accept and tasks that agents gave up on show up here." }), /* @__PURE__ */ a("div", {
			class: "actions",
			children: /* @__PURE__ */ a("a", {
				class: "button",
				...linkTo({ view: "board" }),
				children: "See all tasks"
			})
		})]
	});
}
// src/doors/board/forms/close-form.tsx
function CloseForm({ task }) {
	const name = useNamer()(task.id);
	const form = useForm(`Closing ${task.id}`, {
		status: "closed",
		summary: ""
	}, async ({ values }, force) => {
		return reportOf(await post(taskPath(task.id), {
			...values,
			...actor(force)
		}), "Posted the summary.");
	});
	const { values, isAhead } = form.draft;
	const change = (next) => form.change({ values: {
		...values,
		...next
	} });
	return /* @__PURE__ */ a(DraftDialog, {
		title: `Close ${name}`,
		size: "small",
		action: isAhead ? "Save" : "Close task",
		form,
		children: [/* @__PURE__ */ a("label", {
			class: "wide",
			children: ["Summary", /* @__PURE__ */ a("textarea", {
				name: "summary",
				rows: 4,
				required: true,
				autofocus: true,
				dir: "auto",
				placeholder: "What was built or decided. The tasks that waited on this one are briefed with it.",
				value: values.summary,
				onInput: (event) => change({ summary: event.currentTarget.value })
			})]
		}), /* @__PURE__ */ a("label", {
			class: "wide",
			children: ["Outcome", /* @__PURE__ */ a("select", {
				value: values.status,
				onInput: (event) => change({ status: event.currentTarget.value }),
				children: [/* @__PURE__ */ a("option", {
					value: "closed",
					children: "Completed"
				}), /* @__PURE__ */ a("option", {
					value: "superseded",
					children: "Not planned"
				})]
			})]
		})]
	});
}
// src/doors/board/forms/release-form.tsx
function ReleaseForm({ task }) {
	const name = useNamer()(task.id);
	const writer = useWrite(`Releasing ${task.id}`);
	const [claim] = s(task.claim);
	d(() => {
		if (task.claim?.id !== claim?.id) closeOverlay();
	});
	const isReplaced = writer.error?.code === "not-your-claim";
	const submit = () => writer.run(async () => {
		return reportOf(await post(taskPath(task.id, "/release"), {
			claim: claim?.id,
			...actor(true)
		}), "Released the claim.");
	}, closeOverlay);
	return /* @__PURE__ */ a(FormDialog, {
		title: `Release ${name}`,
		size: "small",
		action: "Release claim",
		writer: isReplaced ? {
			...writer,
			error: void 0
		} : writer,
		onSubmit: submit,
		children: [isReplaced && /* @__PURE__ */ a(Notice, {
			tone: "error",
			children: "That claim has ended, and another agent has the task now. Nothing was changed."
		}), /* @__PURE__ */ a("p", {
			class: "wide",
			children: [/* @__PURE__ */ a("bdi", {
				class: "actor",
				children: claim?.agent
			}), " holds this task and may still be working on it. Releasing ends that claim, and lets another agent take the task."]
		})]
	});
}
// src/doors/board/forms/edit-form.tsx
function EditForm({ task }) {
	const name = useNamer()(task.id);
	const present = valuesOf(task);
	const form = useForm(`Editing ${task.id}`, present, async (draft, force) => {
		const edit = editOf(draft, present);
		if (!edit) return reportOf(task, "Nothing was changed.");
		return reportOf(await post(taskPath(task.id), {
			...edit,
			...actor(force)
		}));
	});
	const { draft, writer } = form;
	const isInConflict = writer.error?.code === "conflict";
	function replace() {
		form.change(startingFrom(present, draft));
		form.submit(false);
	}
	return /* @__PURE__ */ a(DraftDialog, {
		title: `Edit ${name}`,
		action: "Save",
		form: isInConflict ? {
			...form,
			writer: {
				...writer,
				error: void 0
			}
		} : form,
		children: [isInConflict && /* @__PURE__ */ a(Conflict, {
			base: draft.base,
			present,
			onReplace: replace
		}), /* @__PURE__ */ a(TaskFields, {
			values: draft.values,
			base: draft.base,
			onChange: (values) => form.change({ values }),
			hasText: task.body !== null
		})]
	});
}
function Conflict({ base, present, onReplace }) {
	const theirs = {
		Title: present.title !== base.title && present.title,
		Labels: String(present.labels) !== String(base.labels) && present.labels.join(", "),
		Description: present.body !== base.body && present.body
	};
	return /* @__PURE__ */ a(Notice, {
		tone: "error",
		children: [
			"Someone changed this task since you began, and the two edits conflict, so yours was not saved.",
			/* @__PURE__ */ a("dl", {
				class: "theirs",
				"aria-label": "Their version",
				children: Object.entries(theirs).filter(([, value]) => value !== false).map(([term, value]) => /* @__PURE__ */ a("div", { children: [/* @__PURE__ */ a("dt", { children: ["Their ", term.toLowerCase()] }), /* @__PURE__ */ a("dd", {
					dir: "auto",
					children: value
				})] }, term))
			}),
			"Take what you want of it into your version below, and then",
			" ",
			/* @__PURE__ */ a("button", {
				type: "button",
				class: "link",
				onClick: onReplace,
				children: "Replace their version"
			})
		]
	});
}
// src/doors/board/panel/actions.tsx
/** Long enough to see that a button has changed its meaning, which a live change can do under the pointer. */
const AFTER_FLIP = 500;
function Actions({ task }) {
	const open = useStore(overlay);
	const writer = useWrite(`Changing ${task.id}`);
	const canWrite = !useQueue().readOnly && task.kind === "issue";
	const isClosed = task.state === "closed";
	const change = (body) => () => writer.run(async (force) => reportOf(await post(taskPath(task.id), {
		...body,
		...actor(force)
	})));
	function mainAction() {
		if (isClosed) return ["Reopen", change({ reopen: true })];
		if (task.state === "triage") return ["Accept", () => overlay.set("accept")];
		if (task.claim) return ["Release claim", () => overlay.set("release")];
		if (task.hold) return ["Lift hold", change({
			status: "open",
			holdOnly: true
		})];
		return ["Hold", change({ status: "blocked" })];
	}
	const [label, act] = mainAction();
	const [settled, setSettled] = s(label);
	d(() => {
		const timer = setTimeout(() => setSettled(label), AFTER_FLIP);
		return () => clearTimeout(timer);
	}, [label]);
	const button = (words, onClick, waits = writer.busy) => /* @__PURE__ */ a("button", {
		type: "button",
		class: words === "Accept" ? "primary" : void 0,
		"aria-disabled": waits,
		onClick: waits ? void 0 : onClick,
		children: words
	});
	return /* @__PURE__ */ a($$1, { children: [
		/* @__PURE__ */ a("div", {
			class: "actions",
			children: [
				canWrite && button(label, act, writer.busy || settled !== label),
				canWrite && /* @__PURE__ */ a("button", {
					type: "button",
					id: "edit",
					onClick: () => overlay.set("edit"),
					children: "Edit"
				}),
				canWrite && !isClosed && button("Close task", () => overlay.set("close")),
				/* @__PURE__ */ a("button", {
					type: "button",
					onClick: () => go({ graph: true }),
					children: [/* @__PURE__ */ a(Icon, { name: "graph" }), " Graph"]
				}),
				task.state === "epic" && /* @__PURE__ */ a("a", {
					class: "button",
					...linkTo({
						view: "board",
						parent: task.id,
						task: ""
					}),
					children: "Show its tasks"
				})
			]
		}),
		/* @__PURE__ */ a(WriteProblem, { writer }),
		open === "accept" && /* @__PURE__ */ a(AcceptForm, { task }),
		open === "edit" && /* @__PURE__ */ a(EditForm, { task }),
		open === "close" && /* @__PURE__ */ a(CloseForm, { task }),
		open === "release" && /* @__PURE__ */ a(ReleaseForm, { task })
	] });
}
// src/doors/board/panel/comments.tsx
const AT_FIRST = 5;
const MORE = 20;
/** Insiders' comments, the latest last. They come from GitHub, so they are read apart from the rest of the panel. */
function Comments({ id }) {
	const now = useNow();
	const { data, error } = useGet(taskPath(id));
	const [shown, setShown] = s(AT_FIRST);
	if (!data && !error) return null;
	const { comments = null, commentsWithheld: withheld = 0 } = data ?? {};
	if (comments?.length === 0 && withheld === 0) return null;
	const earlier = (comments?.length ?? 0) - shown;
	return /* @__PURE__ */ a("section", {
		"aria-label": "Comments",
		children: [
			/* @__PURE__ */ a("h3", { children: ["Comments ", comments && comments.length > 0 && /* @__PURE__ */ a("span", {
				class: "count",
				children: comments.length
			})] }),
			!comments && /* @__PURE__ */ a("p", {
				class: "faint",
				children: "They could not be read just now."
			}),
			earlier > 0 && /* @__PURE__ */ a("button", {
				type: "button",
				class: "quiet",
				"data-repeats": true,
				onClick: () => setShown(shown + MORE),
				children: ["Show earlier ones ", /* @__PURE__ */ a("span", {
					class: "count",
					children: [earlier, " left"]
				})]
			}),
			comments?.slice(-shown).map(({ id: key, author, body, createdAt }) => /* @__PURE__ */ a("article", {
				class: "comment",
				children: [/* @__PURE__ */ a("header", { children: [
					/* @__PURE__ */ a("bdi", {
						class: "actor",
						children: author
					}),
					" ",
					/* @__PURE__ */ a("time", {
						dateTime: createdAt,
						children: moment(createdAt, now)
					})
				] }), /* @__PURE__ */ a(Markdown, {
					text: body,
					about: id
				})]
			}, key)),
			withheld > 0 && /* @__PURE__ */ a("p", {
				class: "faint",
				children: [counted(withheld, "comment"), " by outsiders or bots, or hidden, can be read only on GitHub."]
			})
		]
	});
}
// src/doors/board/panel/details.tsx
function Why({ task }) {
	const { data } = useGet(taskPath(task.id, "/why"));
	const why = data?.state === task.state ? data : void 0;
	const { counts } = useQueue();
	const sentences = withoutRepeats([
		...task.reasons.slice(task.claim && task.state === "in-progress" ? 1 : 0),
		...why?.inTheWay ?? [],
		...task.hints.map((hint) => `This reads like a blocker, but gives no link: ${hint}`)
	]);
	if (why?.rank) {
		const grounds = why.rankReasons.length > 0 ? `: ${why.rankReasons.join("; ")}` : "";
		sentences.push(`Ranked ${why.rank} of ${Math.max(counts.ready, why.rank).toLocaleString("en")} ready${grounds}.`);
	}
	return /* @__PURE__ */ a("section", {
		class: "why",
		"data-state": task.state,
		"aria-label": "Reasons",
		children: [
			sentences.map((sentence, at) => /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Prose, {
				text: sentence,
				about: task.id
			}) }, at)),
			task.claim && /* @__PURE__ */ a(Holder, { claim: task.claim }),
			why && why.startWith.length > 0 && /* @__PURE__ */ a($$1, { children: [
				/* @__PURE__ */ a("h3", { children: "Start with" }),
				why.startWith.map((other) => /* @__PURE__ */ a(KnownTaskLine, { task: other }, other.id)),
				why.startWithTotal > why.startWith.length && /* @__PURE__ */ a("p", {
					class: "faint",
					children: [
						"These are the first ",
						why.startWith.length,
						" of ",
						why.startWithTotal.toLocaleString("en"),
						"."
					]
				})
			] })
		]
	});
}
function Facts({ task }) {
	const { size } = task.metadata;
	const labels = plainLabels(task.labels, task.state).map((label) => /* @__PURE__ */ a("bdi", {
		class: "label",
		children: label
	}, label));
	const facts = {
		Priority: PRIORITY_NAMES[task.priority],
		Size: typeof size === "string" && size,
		Milestone: task.milestone,
		"Stacked on": task.base !== null && /* @__PURE__ */ a("code", { children: task.base }),
		Assignees: task.assignees.join(", "),
		Labels: labels.length > 0 && /* @__PURE__ */ a("span", {
			class: "labels",
			children: labels
		})
	};
	return /* @__PURE__ */ a("dl", {
		class: "facts",
		children: Object.entries(facts).filter(([, value]) => value).map(([term, value]) => /* @__PURE__ */ a("div", { children: [/* @__PURE__ */ a("dt", { children: term }), /* @__PURE__ */ a("dd", { children: value })] }, term))
	});
}
function Question({ task: { question, id } }) {
	if (!question) return null;
	return /* @__PURE__ */ a("section", {
		"aria-label": "Question",
		children: [/* @__PURE__ */ a("div", {
			class: "heading",
			children: [/* @__PURE__ */ a("h3", { children: ["Question from ", /* @__PURE__ */ a("bdi", { children: question.agent })] }), /* @__PURE__ */ a("a", {
				class: "button quiet",
				...linkTo({
					...NO_FILTERS,
					view: "needs",
					search: id,
					task: ""
				}),
				children: "Answer"
			})]
		}), /* @__PURE__ */ a(Markdown, {
			text: question.text,
			about: id
		})]
	});
}
function Pulls({ task: { pullRequests: pulls } }) {
	if (pulls.length === 0) return null;
	return /* @__PURE__ */ a("section", {
		"aria-label": "Pull requests",
		children: [/* @__PURE__ */ a("h3", { children: pulls.length === 1 ? "Pull request" : "Pull requests" }), pulls.map((pull) => /* @__PURE__ */ a("div", {
			class: "pull-detail",
			children: [/* @__PURE__ */ a(PullStanding, { pull }), /* @__PURE__ */ a(OutsideLink, {
				href: pull.url,
				children: /* @__PURE__ */ a("bdi", { children: pull.branch })
			})]
		}, pull.url))]
	});
}
function Steps({ task: { steps, id } }) {
	if (steps.length === 0) return null;
	return /* @__PURE__ */ a("section", {
		"aria-label": "Steps",
		children: [/* @__PURE__ */ a("h3", { children: [
			"Steps",
			" ",
			/* @__PURE__ */ a("span", {
				class: "count",
				children: [
					steps.filter(({ done }) => done).length,
					" of ",
					steps.length
				]
			})
		] }), /* @__PURE__ */ a("ul", {
			class: "steps",
			children: steps.map(({ text, done }, at) => /* @__PURE__ */ a("li", {
				class: done ? "done" : void 0,
				children: [
					/* @__PURE__ */ a(Icon, { name: done ? "closed" : "open" }),
					/* @__PURE__ */ a("span", {
						class: "unseen",
						children: done ? "Done: " : "To do: "
					}),
					/* @__PURE__ */ a("bdi", { children: /* @__PURE__ */ a(Prose, {
						text,
						about: id
					}) })
				]
			}, at))
		})]
	});
}
function Description({ task: { body, steps, id, state } }) {
	const text = body === null ? null : withoutClosingSteps(body, steps);
	if (text?.trim() === "") return null;
	return /* @__PURE__ */ a("section", {
		"aria-label": "Description",
		children: [/* @__PURE__ */ a("h3", { children: "Description" }), text === null ? /* @__PURE__ */ a("p", {
			class: "faint",
			children: [
				"An outsider wrote this text, so it is withheld. You can read it ",
				state === "triage" && "under Accept, or ",
				"on GitHub."
			]
		}) : /* @__PURE__ */ a(Markdown, {
			text,
			about: id
		})]
	});
}
/** A heading or a lead-in, which would be left with nothing under it. */
const INTRODUCES = /^#{1,6} |(?::|\*\*|--|==)$/;
/** A body that ends with its steps, word for word, need not show them a second time. */
function withoutClosingSteps(body, steps) {
	if (steps.length === 0) return body;
	const lines = body.trimEnd().split(/\r?\n/);
	const last = lines.slice(-steps.length).map((line) => line.trimEnd());
	const areSteps = steps.every(({ text, done }, at) => last[at] === `- [${done ? "x" : " "}] ${text}`);
	const before = lines.slice(0, -steps.length).join("\n").trimEnd();
	return areSteps && !INTRODUCES.test(before.split("\n").at(-1)) ? before : body;
}
// src/doors/board/panel/history.tsx
/** Each read spends GitHub requests, so only a click makes one. */
function History({ id }) {
	const [reads, setReads] = s(0);
	const { data, error, pending } = useLoaded(String(reads), async (signal) => reads === 0 ? null : get(taskPath(id, "/history"), signal), null);
	const isReading = reads > 0 && pending;
	const read = () => setReads(isReading ? reads : reads + 1);
	return /* @__PURE__ */ a("section", {
		"aria-label": "History",
		"aria-busy": isReading,
		children: [
			/* @__PURE__ */ a("div", {
				class: "heading",
				children: [/* @__PURE__ */ a("h3", { children: "History" }), /* @__PURE__ */ a("button", {
					type: "button",
					class: "quiet",
					"aria-disabled": isReading,
					onClick: read,
					children: isReading ? "Reading…" : data ? "Read again" : "Show history"
				})]
			}),
			error && /* @__PURE__ */ a(ReadProblem, {
				error,
				retry: read
			}),
			/* @__PURE__ */ a("ol", {
				class: "history",
				children: data?.events.toReversed().map(({ at, actor, summary, text }, index) => /* @__PURE__ */ a("li", { children: [
					/* @__PURE__ */ a("time", {
						dateTime: at,
						children: moment(at, Date.now())
					}),
					/* @__PURE__ */ a("p", { children: [
						actor !== null && /* @__PURE__ */ a("bdi", {
							class: "actor",
							children: actor
						}),
						" ",
						/* @__PURE__ */ a(Prose, {
							text: summary,
							about: id
						})
					] }),
					text && /* @__PURE__ */ a("details", { children: [/* @__PURE__ */ a("summary", { children: "Full text" }), /* @__PURE__ */ a(Markdown, {
						text,
						about: id
					})] })
				] }, data.events.length - index))
			})
		]
	});
}
// src/doors/board/panel/links.tsx
const LINK_KINDS = [
	{
		heading: "Blocked by",
		others: ({ blockedBy }) => blockedBy.toSorted((a, b) => Number(a.resolved) - Number(b.resolved)).map(({ id }) => id),
		edge: {
			type: "blocks",
			startsHere: false
		}
	},
	{
		heading: "Blocks",
		others: ({ blocks }) => blocks,
		edge: {
			type: "blocks",
			startsHere: true
		}
	},
	{
		heading: "Parent",
		others: ({ parent }) => parent ? [parent] : [],
		edge: {
			type: "parent",
			startsHere: false
		},
		besides: { adding: "A task has one parent, so this one leaves any that it has." }
	},
	{
		heading: "Children",
		others: ({ children }) => children,
		edge: {
			type: "parent",
			startsHere: true
		},
		besides: { adding: "A task has one parent, so the one you pick leaves any epic that it is in." }
	},
	{
		heading: "Related",
		others: ({ related }) => related,
		edge: {
			type: "relates",
			startsHere: true
		}
	},
	{
		heading: "Duplicate of",
		others: ({ duplicateOf }) => duplicateOf,
		edge: {
			type: "duplicates",
			startsHere: true
		},
		besides: {
			adding: "This closes the task, as a duplicate of the one you pick.",
			removing: "Remove and reopen"
		}
	},
	{
		heading: "Discovered from",
		others: ({ discoveredFrom }) => discoveredFrom
	}
];
const ADDABLE = LINK_KINDS.filter(({ edge }) => edge);
function Links({ task }) {
	const { readOnly } = useQueue();
	const writer = useWrite(`Linking ${task.id}`);
	const [adding, setAdding] = s(null);
	const ref = _(null);
	const groups = LINK_KINDS.filter((kind) => kind.others(task).length > 0);
	d(() => ref.current.querySelector("input")?.focus(), [adding === null]);
	function change({ edge }, other, how) {
		const [start, end] = edge.startsHere ? [task.id, other] : [other, task.id];
		writer.run(async (force) => {
			return reportOf(await post(taskPath(start, how === "add" ? "/edges" : "/edges/remove"), {
				to_id: end,
				type: edge.type,
				...actor(force)
			}));
		});
		ref.current.querySelector("button").focus();
		setAdding(null);
	}
	function strikeUnlinked() {
		writer.run(async (force) => reportOf(await post(taskPath(task.id, "/unblock"), actor(force))));
		ref.current.querySelector("button").focus();
	}
	return /* @__PURE__ */ a("section", {
		ref,
		"aria-label": "Links",
		"aria-busy": writer.busy,
		children: [
			/* @__PURE__ */ a("div", {
				class: "heading",
				children: [/* @__PURE__ */ a("h3", { children: "Links" }), !readOnly && /* @__PURE__ */ a("button", {
					type: "button",
					class: "quiet",
					"aria-expanded": adding !== null,
					"aria-disabled": writer.busy,
					onClick: () => setAdding(adding || writer.busy ? null : ADDABLE[0]),
					children: [
						/* @__PURE__ */ a(Icon, { name: adding ? "minus" : "plus" }),
						" ",
						writer.busy ? "Saving…" : "Add link"
					]
				})]
			}),
			adding?.besides && /* @__PURE__ */ a(Notice, {
				tone: "info",
				children: adding.besides.adding
			}),
			adding && /* @__PURE__ */ a("div", {
				class: "add-link",
				children: [/* @__PURE__ */ a("select", {
					"aria-label": "Kind of link",
					value: adding.heading,
					onChange: (event) => setAdding(ADDABLE[event.currentTarget.selectedIndex]),
					children: ADDABLE.map(({ heading }) => /* @__PURE__ */ a("option", { children: heading }, heading))
				}), /* @__PURE__ */ a(TaskPicker, {
					label: "Task to link",
					home: repoOf(task.id),
					except: [task.id, ...adding.others(task).filter((id) => id !== null)],
					onPick: (other) => change(adding, other, "add")
				})]
			}),
			/* @__PURE__ */ a(WriteProblem, { writer }),
			groups.length === 0 && !adding && /* @__PURE__ */ a("p", {
				class: "faint",
				children: "None."
			}),
			groups.map((kind) => /* @__PURE__ */ a(LinkGroup, {
				heading: kind.heading,
				others: kind.others(task),
				onRemove: kind.edge && !readOnly ? (other) => change(kind, other, "remove") : void 0,
				removing: task.state === "closed" && kind.besides?.removing || "Remove link",
				unlinked: kind.heading === "Blocked by" ? task.unlinkedBlockers : 0,
				onStrike: readOnly ? void 0 : strikeUnlinked,
				busy: writer.busy
			}, kind.heading))
		]
	});
}
/** Each line is a request. */
const AT_A_TIME = 10;
function LinkGroup({ heading, others, onRemove, removing, unlinked, onStrike, busy }) {
	const name = useNamer();
	const [shown, setShown] = s(AT_A_TIME);
	const [doomed, setDoomed] = s(null);
	const ids = [...new Set(others.filter((id) => id !== null))];
	const hidden = others.filter((id) => id === null).length - unlinked;
	const remover = (key, label, confirm, remove) => /* @__PURE__ */ a("button", {
		type: "button",
		class: key === doomed ? "danger" : "quiet square",
		"aria-label": key === doomed ? void 0 : label,
		"aria-disabled": busy,
		onClick: () => key === doomed && !busy ? remove() : setDoomed(key),
		onBlur: () => setDoomed(null),
		children: key === doomed ? confirm : /* @__PURE__ */ a(Icon, { name: "cross" })
	});
	return /* @__PURE__ */ a("div", {
		class: "link-group",
		role: "group",
		"aria-label": heading,
		children: [
			/* @__PURE__ */ a("h4", { children: heading }),
			/* @__PURE__ */ a("ul", { children: [
				ids.slice(0, shown).map((id) => /* @__PURE__ */ a("li", { children: [/* @__PURE__ */ a(TaskLine, { id }), onRemove && remover(id, `Remove the link to ${name(id)}`, removing, () => onRemove(id))] }, id)),
				unlinked > 0 && /* @__PURE__ */ a("li", { children: [/* @__PURE__ */ a("span", {
					class: "task-line",
					children: [
						/* @__PURE__ */ a(StateIcon, { state: "blocked" }),
						" ",
						counted(unlinked, "statement"),
						" naming no issue"
					]
				}), onStrike && remover("unlinked", "Strike the statements that name no issue", "Strike through", onStrike)] }),
				hidden > 0 && /* @__PURE__ */ a("li", {
					class: "task-line faint",
					children: [
						/* @__PURE__ */ a(StateIcon, { state: "missing" }),
						" ",
						counted(hidden, "task"),
						" that cannot be shown"
					]
				})
			] }),
			ids.length > shown && /* @__PURE__ */ a("button", {
				type: "button",
				class: "link",
				"data-repeats": true,
				onClick: () => setShown(shown + AT_A_TIME),
				children: [
					"Show more (",
					ids.length - shown,
					" left)"
				]
			})
		]
	});
}
// src/doors/board/panel/panel.tsx
/** Stands beside the board, which stays live and within reach. */
function Panel({ id }) {
	const name = useNamer();
	const { readOnly } = useQueue();
	const isLost = useStore(connection) === "lost";
	const { data: task, error, keptFrom } = useGet(shownPath(id));
	const ref = _(null);
	d(() => {
		ref.current.focus();
		return closeOverlay;
	}, []);
	return /* @__PURE__ */ a("aside", {
		class: "panel",
		ref,
		tabIndex: -1,
		"aria-label": `Task ${name(id)}`,
		children: [/* @__PURE__ */ a("header", { children: [
			task && /* @__PURE__ */ a("span", {
				class: "pill",
				"data-state": task.state,
				children: [/* @__PURE__ */ a(StateIcon, { state: task.state }), STATE_NAMES[task.state]]
			}),
			/* @__PURE__ */ a("span", {
				class: "name",
				children: [task?.kind === "pr" && "Pull request ", name(task?.id ?? id)]
			}),
			task && /* @__PURE__ */ a(OutsideLink, {
				class: "button quiet",
				href: task.url,
				children: "GitHub"
			}),
			/* @__PURE__ */ a(IconButton, {
				icon: "cross",
				label: "Back to the board",
				hotkey: "Esc",
				onClick: () => go({ task: "" })
			})
		] }), /* @__PURE__ */ a("div", {
			class: "content",
			children: [
				error && error.status !== 401 && !(task && isLost) && /* @__PURE__ */ a(ReadProblem, { error }),
				/* @__PURE__ */ a(KeptFrom, { time: keptFrom }),
				!task && !error && /* @__PURE__ */ a("div", { class: "card skeleton" }),
				task && /* @__PURE__ */ a($$1, { children: [
					/* @__PURE__ */ a("h2", {
						dir: "auto",
						children: task.title
					}),
					/* @__PURE__ */ a(Actions, { task }),
					/* @__PURE__ */ a(Why, { task }),
					/* @__PURE__ */ a(Facts, { task }),
					/* @__PURE__ */ a(Question, { task }),
					/* @__PURE__ */ a(Pulls, { task }),
					/* @__PURE__ */ a(Steps, { task }),
					/* @__PURE__ */ a(Links, { task }),
					/* @__PURE__ */ a(Description, { task }),
					/* @__PURE__ */ a(Comments, { id: task.id }),
					!readOnly && /* @__PURE__ */ a(History, { id: task.id })
				] })
			]
		})]
	});
}
// src/doors/board/timeline/endings.ts
/** What a bar looks like. Each has a shape and a pattern as well as a colour. */
const OUTCOMES = {
	finished: {
		words: "Finished",
		icon: "tick"
	},
	running: {
		words: "Running",
		icon: "in-progress"
	},
	stopped: {
		words: "Stopped",
		icon: "onward"
	},
	failed: {
		words: "Failed",
		icon: "cross"
	}
};
const ENDINGS = {
	finished: ["Finished", "finished"],
	"handed-off": ["Handed off", "stopped"],
	asked: ["Asked a question", "stopped"],
	limited: ["Reached a limit", "stopped"],
	held: ["Put on hold", "stopped"],
	lost: ["Lost its claim", "stopped"],
	released: ["Released", "stopped"],
	"timed-out": ["Timed out", "failed"],
	failed: ["Failed", "failed"],
	lapsed: ["Lapsed", "failed"],
	rejected: ["Rejected", "failed"]
};
function endingOf({ ending, rework }) {
	const [words, outcome] = ending === null ? ["Running", "running"] : ENDINGS[ending];
	return {
		words: rework.length > 0 ? `${words} (rework)` : words,
		outcome
	};
}
// src/doors/board/timeline/lanes.ts
const MOST_NAMED = 12;
/**
* Each agent has a lane, and another for what it held at the same time. `run` and dispatch name an agent anew for each
* attempt, so when several names came only once, those share as few lanes as they fit in.
*/
function lanesOf(bars) {
	const byAgent = [...Map.groupBy(bars, ({ agent }) => agent)].sort((a, b) => b[1].length - a[1].length);
	const once = byAgent.filter(([, own]) => own.length === 1).flatMap(([, own]) => own);
	const hasThrowawayNames = once.length > 2 * packed(once).length || byAgent.length > MOST_NAMED;
	const named = new Map(byAgent.filter(([, own]) => own.length > 1 || !hasThrowawayNames).slice(0, MOST_NAMED));
	const names = [...named.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
	const shared = packed(bars.filter(({ agent }) => !named.has(agent)));
	return [...names.flatMap((name) => packed(named.get(name)).map((own, at) => ({
		name: at === 0 ? name : `${name} (${at + 1})`,
		bars: own
	}))), ...shared.map((own, at) => ({
		name: `Lane ${at + 1}`,
		bars: own
	}))];
}
/** Each goes in the row that has been free the longest. */
function packed(bars) {
	const rows = [];
	for (const bar of bars.toSorted((a, b) => a.from - b.from)) {
		const [free] = rows.filter((row) => row.at(-1).to <= bar.from).sort((a, b) => a.at(-1).to - b.at(-1).to);
		if (free) free.push(bar);
		else rows.push([bar]);
	}
	return rows;
}
const MINUTE = 6e4;
const STEPS = [
	1,
	2,
	5,
	10,
	15,
	30,
	60,
	120,
	180,
	360,
	720,
	1440
].map((minutes) => minutes * MINUTE);
const MOST_TICKS = 10;
/** Round times in the reader's zone. */
function ticksBetween(from, to) {
	const least = (to - from) / MOST_TICKS;
	const step = STEPS.find((one) => one >= least) ?? Math.ceil(least / STEPS.at(-1)) * STEPS.at(-1);
	const midnight = new Date(from).setHours(0, 0, 0, 0);
	const first = midnight + Math.ceil((from - midnight) / step) * step;
	return Array.from({ length: Math.ceil((to - first) / step) }, (_, at) => first + at * step);
}
// src/doors/board/timeline/chart.tsx
/** In percent of the axis. A time further along would be cut off. */
const LAST_LABEL = 92;
const SHORTEST_AXIS = 6e5;
/** The axis fits the work, since a night fills only part of a day. It begins no earlier than `since`. */
function Chart({ bars, since, now }) {
	const name = useNamer();
	const { task } = useStore(route);
	const [focused, setFocused] = s();
	const [pointed, setPointed] = s();
	const scroller = _(null);
	d(() => scroller.current.scrollTo({ left: scroller.current.scrollWidth }), []);
	const lanes = lanesOf(bars);
	const end = Math.max(...bars.map(({ to }) => to));
	const start = Math.min(Math.max(since, Math.min(...bars.map(({ from }) => from))), end - SHORTEST_AXIS);
	const place = (time) => 100 * (Math.max(time, start) - start) / (end - start);
	const ticks = ticksBetween(start, end);
	const tabStop = bars.find(({ url }) => url === focused) ?? lanes[0].bars[0];
	const told = bars.find(({ url }) => url === (pointed ?? focused));
	const describe = (bar) => [
		`${name(bar.task)} ${bar.title}`,
		bar.client === null ? bar.agent : `${bar.agent} (${bar.client})`,
		`${moment(bar.from, now)}, for ${span(bar.to - bar.from)}`,
		endingOf(bar).words
	].join(" · ");
	return /* @__PURE__ */ a("div", {
		class: "chart",
		children: [/* @__PURE__ */ a("div", {
			class: "scroller",
			ref: scroller,
			tabIndex: -1,
			children: /* @__PURE__ */ a("div", {
				class: "lanes",
				children: [/* @__PURE__ */ a("div", {
					class: "lane axis",
					"aria-hidden": "true",
					children: [/* @__PURE__ */ a("span", { class: "lane-name" }), /* @__PURE__ */ a("div", {
						class: "track",
						children: ticks.map((time, at) => /* @__PURE__ */ a("time", {
							style: { left: `${place(time)}%` },
							children: place(time) < LAST_LABEL && tickWords(time, ticks[at - 1] ?? now)
						}, time))
					})]
				}), lanes.map((lane) => /* @__PURE__ */ a("div", {
					class: "lane",
					role: "group",
					"aria-label": lane.name,
					"data-list": "across",
					children: [/* @__PURE__ */ a("span", {
						class: "lane-name",
						title: lane.name,
						children: [/* @__PURE__ */ a("bdi", { children: lane.name }), /* @__PURE__ */ a("bdi", {
							class: "faint",
							children: [...new Set(lane.bars.flatMap(({ client }) => client ?? []))].sort().join(", ")
						})]
					}), /* @__PURE__ */ a("div", {
						class: "track",
						children: [ticks.map((time) => /* @__PURE__ */ a("i", { style: { left: `${place(time)}%` } }, time)), lane.bars.map((bar) => /* @__PURE__ */ a("a", {
							...linkTo({ task: bar.task }),
							class: "bar",
							style: {
								left: `${place(bar.from)}%`,
								width: `${place(bar.to) - place(bar.from)}%`
							},
							"data-task": bar.task,
							"data-outcome": endingOf(bar).outcome,
							tabIndex: bar === tabStop ? 0 : -1,
							"aria-label": describe(bar),
							"aria-current": bar.task === task || void 0,
							onFocus: () => {
								setFocused(bar.url);
								setPointed(void 0);
							},
							onPointerEnter: () => setPointed(bar.url),
							onPointerLeave: () => setPointed(void 0),
							children: /* @__PURE__ */ a("span", { children: [/* @__PURE__ */ a(Icon, { name: OUTCOMES[endingOf(bar).outcome].icon }), /* @__PURE__ */ a("span", { children: name(bar.task) })] })
						}, bar.url))]
					})]
				}, lane.name))]
			})
		}), /* @__PURE__ */ a("footer", {
			"aria-hidden": "true",
			children: [
				/* @__PURE__ */ a("p", {
					class: "sideways",
					children: "Scroll sideways for other hours."
				}),
				/* @__PURE__ */ a("p", {
					class: told ? "told" : "told faint",
					children: told ? describe(told) : "Each bar is one attempt, and opens its task."
				}),
				Object.entries(OUTCOMES).map(([outcome, { words, icon }]) => /* @__PURE__ */ a("span", {
					class: "sign",
					"data-outcome": outcome,
					children: [/* @__PURE__ */ a(Icon, { name: icon }), words]
				}, outcome))
			]
		})]
	});
}
/** The day is named where it changes. */
function tickWords(time, before) {
	const date = new Date(time);
	return date.toLocaleString(void 0, {
		hour: "numeric",
		minute: "2-digit",
		...date.toDateString() !== new Date(before).toDateString() && { weekday: "short" }
	});
}
// src/doors/board/timeline/timeline.tsx
const SPANS = {
	"12h": "12 hours",
	"24h": "24 hours",
	"3d": "3 days",
	"7d": "7 days"
};
const USUAL_SPAN = "24h";
/** A report asks GitHub about each repository, so a busy night must not read one after every change. */
const REST_FOR_EACH_REPO = 6e4;
const ROWS_AT_A_TIME = 25;
/** Who worked on what, and how each attempt ended. */
function Timeline() {
	const name = useNamer();
	const { repos } = useQueue();
	const filters = useFilters();
	const since = useStore(route).since || USUAL_SPAN;
	const query = filterQuery({
		...filters,
		search: "",
		repo: ""
	});
	query.set("since", since);
	const path = `report?${query.toString()}`;
	const { data, error, pending } = useLoaded(path, async (signal) => ({
		path,
		report: await get(path, signal),
		readAt: Date.now()
	}), changes, REST_FOR_EACH_REPO * Math.max(1, repos.length));
	const now = useNow();
	const read = error && data?.path !== path ? void 0 : data;
	const present = read ? Date.parse(read.report.until) + (error ? 0 : now - read.readAt) : now;
	const words = filters.search.toLowerCase().split(/\s+/);
	const bars = (read?.report.attempts ?? []).filter(({ task }) => filters.repo === "" || repoOf(task) === filters.repo.toLowerCase()).filter(({ task, title, agent, client }) => {
		const text = [
			task,
			name(task),
			title,
			agent,
			client
		].join(" ").toLowerCase();
		return words.every((word) => text.includes(word));
	}).map((one) => ({
		...one,
		from: Date.parse(one.start),
		to: one.end ? Date.parse(one.end) : present
	}));
	return /* @__PURE__ */ a($$1, { children: [error && error.status !== 401 && /* @__PURE__ */ a(ReadProblem, { error }), /* @__PURE__ */ a("section", {
		class: "timeline",
		"aria-label": "Timeline",
		"aria-busy": pending,
		children: [
			/* @__PURE__ */ a("header", { children: [
				read && bars.length > 0 && /* @__PURE__ */ a(Totals, {
					bars,
					landed: read.report.landed
				}),
				read && /* @__PURE__ */ a("span", {
					class: "faint",
					children: ["Read at ", moment(read.readAt, now)]
				}),
				/* @__PURE__ */ a("select", {
					"aria-label": "Time span",
					value: since,
					onChange: (event) => go({ since: event.currentTarget.value }),
					children: Object.entries({
						...!(since in SPANS) && { [since]: null },
						...SPANS
					}).map(([value, length]) => /* @__PURE__ */ a("option", {
						value,
						children: length ? `Last ${length}` : `Since ${value}`
					}, value))
				})
			] }),
			!read && !error && /* @__PURE__ */ a("div", { class: "card skeleton" }),
			read && bars.length === 0 && /* @__PURE__ */ a(Blank, {
				title: isFiltered(filters) ? "No attempt matches" : "No agent worked in this time",
				children: /* @__PURE__ */ a("p", { children: "Each claim on a task shows up here, in the lane of its agent." })
			}),
			read && bars.length > 0 && /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a(Chart, {
				bars,
				since: Date.parse(read.report.since),
				now
			}), /* @__PURE__ */ a(Attempts, {
				bars,
				now
			})] })
		]
	})] });
}
const dollars = (cost) => `$${cost.toFixed(2)}`;
/** Of the attempts that are shown. */
function Totals({ bars, landed }) {
	const tasks = new Set(bars.map(({ task }) => task));
	const costs = bars.flatMap(({ cost }) => cost ?? []);
	const cost = dollars(costs.reduce((a, b) => a + b, 0));
	return /* @__PURE__ */ a("h2", { children: [
		counted(bars.length, "attempt"),
		`${bars.filter((bar) => endingOf(bar).outcome === "failed").length} failed`,
		`${counted(landed.filter(({ id }) => tasks.has(id)).length, "task")} landed`,
		`${spanInWords(bars.reduce((sum, { from, to }) => sum + to - from, 0) / 1e3)} of agents' time`,
		...costs.length === 0 ? [] : [costs.length < bars.length ? `at least ${cost}` : cost]
	].join(" · ") });
}
/** The chart in words, the latest first. A short attempt's bar is too small to read or to tap. */
function Attempts({ bars, now }) {
	const name = useNamer();
	const [shown, setShown] = s(ROWS_AT_A_TIME);
	return /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a("ol", {
		class: "attempts",
		"aria-label": "Attempts",
		children: bars.toSorted((a, b) => Number(b.end === null) - Number(a.end === null) || b.from - a.from).slice(0, shown).map((bar) => {
			const { words, outcome } = endingOf(bar);
			return /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a("a", {
				...linkTo({ task: bar.task }),
				children: [
					/* @__PURE__ */ a("span", {
						class: "what",
						children: [
							/* @__PURE__ */ a("span", {
								class: "name",
								children: name(bar.task)
							}),
							" ",
							/* @__PURE__ */ a("bdi", { children: bar.title })
						]
					}),
					" ",
					/* @__PURE__ */ a("span", {
						class: "sign",
						"data-outcome": outcome,
						children: [/* @__PURE__ */ a(Icon, { name: OUTCOMES[outcome].icon }), words]
					}),
					" ",
					/* @__PURE__ */ a("bdi", {
						class: "who",
						children: [bar.agent, bar.client].filter(Boolean).join(" · ")
					}),
					" ",
					/* @__PURE__ */ a("time", {
						dateTime: bar.start,
						children: moment(bar.from, now)
					}),
					" ",
					/* @__PURE__ */ a("span", { children: span(bar.to - bar.from) }),
					" ",
					/* @__PURE__ */ a("span", { children: bar.cost !== null && dollars(bar.cost) })
				]
			}) }, bar.url);
		})
	}), bars.length > shown && /* @__PURE__ */ a("button", {
		type: "button",
		class: "quiet more",
		"data-repeats": true,
		onClick: () => setShown(shown + 100),
		children: ["Show more ", /* @__PURE__ */ a("span", {
			class: "count",
			children: [(bars.length - shown).toLocaleString("en"), " left"]
		})]
	})] });
}
// src/doors/board/frame/header.tsx
function Header({ title }) {
	const { readOnly } = useQueue();
	const { search } = useStore(route);
	return /* @__PURE__ */ a("header", {
		class: "masthead",
		children: [
			/* @__PURE__ */ a("h1", { children: [/* @__PURE__ */ a("img", {
				src: "board/icon.svg",
				alt: "readyq",
				width: "24",
				height: "24"
			}), /* @__PURE__ */ a("bdi", { children: title })] }),
			/* @__PURE__ */ a(Liveness, {}),
			/* @__PURE__ */ a("label", {
				class: "search",
				children: [
					/* @__PURE__ */ a(Icon, { name: "search" }),
					/* @__PURE__ */ a("input", {
						id: "search",
						type: "search",
						"aria-label": "Search tasks",
						placeholder: "Search tasks",
						autocomplete: "off",
						maxLength: 200,
						value: search,
						onInput: (event) => {
							const view = route.value.view === "attention" ? "board" : route.value.view;
							go({
								search: event.currentTarget.value,
								view
							}, "typing");
						}
					}),
					/* @__PURE__ */ a("kbd", {
						"aria-hidden": "true",
						children: "/"
					})
				]
			}),
			/* @__PURE__ */ a(IconButton, {
				icon: "keyboard",
				label: "Help",
				hotkey: "?",
				onClick: () => overlay.set("help")
			}),
			!readOnly && /* @__PURE__ */ a("button", {
				type: "button",
				class: "primary",
				onClick: () => overlay.set("create"),
				children: [/* @__PURE__ */ a(Icon, { name: "plus" }), " New task"]
			})
		]
	});
}
function Liveness() {
	const { readOnly, repos, syncedAt, error, stalled } = useQueue();
	const state = useStore(connection);
	const now = useNow();
	const isStale = error !== void 0 || stalled.length > 0 || repos.some(({ problem }) => problem !== null);
	const word = {
		connecting: "Connecting",
		lost: "Offline",
		live: readOnly ? "Read-only" : isStale ? "Out of date" : "Live"
	}[state];
	return /* @__PURE__ */ a("span", {
		class: "liveness",
		"data-word": word,
		title: readOnly ? "An export" : `Synced at ${moment(syncedAt, now)}`,
		children: word
	});
}
// src/doors/board/frame/shortcuts.ts
const OFF = "readyq letter keys off";
const ARROWS = {
	ArrowUp: "up",
	ArrowDown: "down",
	ArrowLeft: "left",
	ArrowRight: "right"
};
const LETTERS = {
	k: "up",
	j: "down",
	h: "left",
	l: "right"
};
/** Speech input types letters by accident, so they can be switched off. */
const letterKeys = {
	areOn: () => localStorage.getItem(OFF) === null,
	turn: (on) => on ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, "1")
};
function useShortcuts(readOnly) {
	d(() => {
		function onKeyDown(event) {
			if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
			if (document.querySelector("dialog[open]")) return;
			const action = actionOf(event.key, event.target, readOnly);
			if (!action) return;
			event.preventDefault();
			action();
		}
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	}, [readOnly]);
}
function actionOf(key, target, readOnly) {
	const { task, search } = route.value;
	const move = (direction) => () => moveFocus(direction, task);
	if (target.id === "search") {
		if (key === "ArrowDown" || key === "Enter") return move("down");
		if (key !== "Escape") return null;
		return () => search === "" ? target.blur() : go({ search: "" });
	}
	if (key === "Escape") return task === "" ? null : () => go({ task: "" });
	if (target.matches("input, textarea, select")) return null;
	if (key in ARROWS) return focusedCard() || target === document.body ? move(ARROWS[key]) : null;
	if (!letterKeys.areOn()) return null;
	if (key in LETTERS) return move(LETTERS[key]);
	if (key === "/") return () => document.getElementById("search").focus();
	if (key === "?") return () => overlay.set("help");
	if (key === "n" && !readOnly) return () => overlay.set("create");
	const subject = focusedCard()?.dataset.task ?? task;
	if (key === "g" && subject !== "") return () => go({
		task: subject,
		graph: true
	});
	if (key === "e" && subject === task) return () => document.getElementById("edit")?.click();
	const view = /^[1-9]$/.test(key) && VIEWS[Number(key) - 1];
	return view ? () => go({ view }) : null;
}
// src/doors/board/frame/help.tsx
const KEYS = [
	{
		keys: "/",
		does: "Search"
	},
	{
		keys: "↑ ↓ k j",
		does: "Move within a column"
	},
	{
		keys: "← → h l",
		does: "Move between columns"
	},
	{
		keys: "Enter",
		does: "Open the task"
	},
	{
		keys: "g",
		does: "Show its graph"
	},
	{
		keys: "e",
		does: "Edit the open task",
		writes: true
	},
	{
		keys: "n",
		does: "New task",
		writes: true
	},
	{
		keys: "Ctrl Enter",
		does: "Send a form",
		writes: true
	},
	{
		keys: "1–7",
		does: "Switch view"
	},
	{
		keys: "Esc",
		does: "Go back"
	},
	{
		keys: "?",
		does: "This help"
	}
];
function Help() {
	const { readOnly } = useQueue();
	const [areOn, setOn] = s(letterKeys.areOn());
	function toggle() {
		letterKeys.turn(!areOn);
		setOn(!areOn);
	}
	return /* @__PURE__ */ a(Dialog, {
		title: "Keyboard",
		size: "small",
		onClose: closeOverlay,
		children: [/* @__PURE__ */ a("div", {
			class: "fields",
			children: [/* @__PURE__ */ a("dl", {
				class: "wide key-list",
				children: KEYS.filter(({ writes }) => !(writes && readOnly)).map(({ keys, does }) => /* @__PURE__ */ a("div", { children: [/* @__PURE__ */ a("dt", { children: does }), /* @__PURE__ */ a("dd", { children: keys.split(" ").map((key) => /* @__PURE__ */ a("kbd", { children: key }, key)) })] }, does))
			}), /* @__PURE__ */ a("label", {
				class: "wide check",
				children: [/* @__PURE__ */ a("input", {
					type: "checkbox",
					checked: areOn,
					onChange: toggle
				}), "Use single-character shortcuts"]
			})]
		}), storedToken() !== null && /* @__PURE__ */ a("footer", { children: [/* @__PURE__ */ a("p", {
			class: "faint",
			children: "This also discards the drafts, in every tab."
		}), /* @__PURE__ */ a("button", {
			type: "button",
			onClick: forgetToken,
			children: "Forget the token"
		})] })]
	});
}
// src/doors/board/frame/reports.tsx
function Reports() {
	const name = useNamer();
	return /* @__PURE__ */ a("div", {
		class: "reports",
		role: "status",
		"aria-label": "Results",
		children: useStore(reports).map((report, at) => {
			const { task, changes, notices } = report;
			return /* @__PURE__ */ a("div", {
				class: notices.length > 0 ? "report lasting" : "report",
				children: [/* @__PURE__ */ a("div", { children: [
					task && /* @__PURE__ */ a("p", {
						class: "task-line",
						children: [
							/* @__PURE__ */ a(StateIcon, {
								state: task.state,
								named: true
							}),
							/* @__PURE__ */ a("span", {
								class: "name",
								children: name(task.id)
							}),
							" ",
							/* @__PURE__ */ a("bdi", {
								class: "title",
								children: task.title
							})
						]
					}),
					changes.length > 0 && /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Prose, { text: changes.join(" ") }) }),
					notices.map((notice) => /* @__PURE__ */ a("p", {
						class: "caveat",
						children: [/* @__PURE__ */ a(Icon, { name: "alert" }), /* @__PURE__ */ a("span", { children: /* @__PURE__ */ a(Prose, { text: notice }) })]
					}, notice))
				] }), notices.length > 0 && /* @__PURE__ */ a("button", {
					type: "button",
					class: "quiet square",
					"aria-label": "Dismiss the result",
					onClick: () => dismiss(report),
					children: /* @__PURE__ */ a(Icon, { name: "cross" })
				})]
			}, at);
		})
	});
}
// src/doors/board/frame/toolbar.tsx
function Toolbar({ matches }) {
	const { labels, projects, assignees, repos, milestones, epics } = useQueue();
	const taskName = useNamer();
	const titles = new Map(epics.map(({ id, title }) => [id, title]));
	const place = useStore(route);
	const [unfolded, setUnfolded] = s(false);
	const chosen = filterQuery({
		...place,
		search: ""
	}).size;
	function choice(label, filter, known, word) {
		const value = place[filter];
		const names = value === "" || known.includes(value) ? known : [value, ...known];
		return names.length === 0 ? null : /* @__PURE__ */ a(Choice, {
			label,
			names,
			word,
			value,
			onChange: (name) => go({ [filter]: name })
		});
	}
	return /* @__PURE__ */ a("div", {
		class: "toolbar",
		children: [/* @__PURE__ */ a(Tabs, { matches }), place.view !== "attention" && /* @__PURE__ */ a($$1, { children: [/* @__PURE__ */ a("button", {
			type: "button",
			class: "quiet unfold",
			"aria-label": "Filters",
			"aria-expanded": unfolded,
			onClick: () => setUnfolded(!unfolded),
			children: [/* @__PURE__ */ a(Icon, { name: "filter" }), chosen > 0 && /* @__PURE__ */ a("span", {
				class: "count",
				children: chosen
			})]
		}), /* @__PURE__ */ a("div", {
			class: unfolded ? "filters unfolded" : "filters",
			role: "group",
			"aria-label": "Filters",
			children: [
				isFiltered(place) && /* @__PURE__ */ a("button", {
					type: "button",
					class: "link",
					onClick: () => go(NO_FILTERS),
					children: "Clear filters"
				}),
				/* @__PURE__ */ a(Chips, {
					values: place.label,
					onChange: (label) => go({ label })
				}),
				/* @__PURE__ */ a(Choice, {
					label: "Label",
					names: labels.filter((name) => !place.label.includes(name)),
					value: "",
					onChange: (name) => go({ label: [...place.label, name] })
				}),
				choice("Repository", "repo", repos.length > 1 ? repos.map(({ repo }) => repo) : []),
				choice("Epic", "parent", [...titles.keys()], (id) => `${titles.get(id) ?? ""} ${taskName(id)}`.trim()),
				choice("Milestone", "milestone", milestones),
				choice("Project", "project", projects),
				choice("Assignee", "assignee", assignees)
			]
		})] })]
	});
}
/** Keys that open a closed list, or leave it. Any other steps through its choices. */
const NOT_STEPS = [
	"Enter",
	" ",
	"Tab",
	"Escape",
	"F4"
];
/** A browser reports a change at each key press, so a choice that keys made waits for Enter, or for the focus to leave. */
function Choice(props) {
	const { label, names, word = String, value, onChange } = props;
	const [offered, setOffered] = s(null);
	const isStepping = _(false);
	function choose(name) {
		setOffered(null);
		if (name !== null && name !== value) onChange(name);
	}
	function onKeyDown(event) {
		isStepping.current = !event.altKey && (!NOT_STEPS.includes(event.key) || event.key === " " && offered !== null);
		if (offered === null || event.key !== "Enter" && event.key !== "Escape") return;
		event.preventDefault();
		event.stopPropagation();
		choose(event.key === "Enter" ? offered : null);
	}
	return /* @__PURE__ */ a("select", {
		"aria-label": label,
		class: value === "" ? void 0 : "set",
		value: offered ?? value,
		onKeyDown,
		onKeyUp: () => isStepping.current = false,
		onPointerDown: () => isStepping.current = false,
		onBlur: () => choose(offered),
		onChange: (event) => (isStepping.current ? setOffered : choose)(event.currentTarget.value),
		children: [/* @__PURE__ */ a("option", {
			value: "",
			children: ["Any ", label.toLowerCase()]
		}), names.map((name) => /* @__PURE__ */ a("option", {
			value: name,
			children: word(name)
		}, name))]
	});
}
/** The counts follow the filters, so a search shows that its match is in another view. */
function Tabs({ matches }) {
	const { counts, needsPerson, attentionTotal } = useQueue();
	const place = useStore(route);
	const totals = {
		needs: needsPerson,
		board: 0,
		timeline: 0,
		held: counts.held,
		triage: counts.triage,
		epics: counts.epic,
		...matches,
		attention: attentionTotal
	};
	return /* @__PURE__ */ a("nav", {
		"aria-label": "Views",
		children: VIEWS.map((view) => /* @__PURE__ */ a("a", {
			...linkTo({ view }),
			"aria-current": view === place.view && "page",
			"data-view": view,
			children: [
				view === "attention" && /* @__PURE__ */ a(Icon, { name: "alert" }),
				/* @__PURE__ */ a("span", {
					class: "words",
					children: VIEW_NAMES[view]
				}),
				" ",
				totals[view] > 0 && /* @__PURE__ */ a("span", {
					class: "count",
					children: totals[view].toLocaleString("en")
				})
			]
		}, view))
	});
}
// src/doors/board/frame/workspace.tsx
function Workspace() {
	const { repos, readOnly } = useQueue();
	const name = useNamer();
	const { view, task, graph } = useStore(route);
	const open = useStore(overlay);
	const matches = useMatches();
	const states = COLUMNS.get(view);
	useShortcuts(readOnly);
	useReturnFromPanel(task);
	const title = repos.length > 1 ? `${repos.length} repositories` : repos[0]?.repo || "Export";
	y(() => {
		document.title = [
			task && name(task),
			title,
			"readyq"
		].filter(Boolean).join(" · ");
	});
	return /* @__PURE__ */ a("div", {
		class: task === "" ? "workspace" : "workspace with-panel",
		children: [
			/* @__PURE__ */ a(Header, { title }),
			/* @__PURE__ */ a(Toolbar, { matches }),
			/* @__PURE__ */ a(Banners, {}),
			/* @__PURE__ */ a("main", { children: [
				view === "needs" && /* @__PURE__ */ a(Needs, { matches }),
				view === "timeline" && /* @__PURE__ */ a(Timeline, {}),
				view === "attention" && /* @__PURE__ */ a(Attention, {}),
				states.length > 0 && /* @__PURE__ */ a(Columns, {
					states,
					matches
				}, view)
			] }),
			task !== "" && /* @__PURE__ */ a(Panel, { id: task }, task),
			task !== "" && graph && /* @__PURE__ */ a(GraphDialog, { id: task }),
			open === "create" && /* @__PURE__ */ a(CreateForm, {}),
			open === "help" && /* @__PURE__ */ a(Help, {}),
			/* @__PURE__ */ a(Reports, {})
		]
	});
}
/** When the panel goes, the focus that it had goes back to its task's card. */
function useReturnFromPanel(task) {
	const before = _(task);
	d(() => {
		if (task === "" && document.activeElement === document.body) cardOf(before.current)?.focus();
		else cardOf(task)?.scrollIntoView({
			block: "nearest",
			inline: "nearest"
		});
		before.current = task;
	}, [task]);
}
// src/doors/board/main.tsx
function App() {
	const { queue, error } = useLiveQueue();
	const isLocked = useStore(locked);
	const [fault] = b(console.error);
	if (fault) return /* @__PURE__ */ a(Blank, {
		title: "The board ran into a fault",
		children: /* @__PURE__ */ a("p", { children: ["Drafts are kept. ", /* @__PURE__ */ a("a", {
			href: "./",
			children: "Load it again"
		})] })
	});
	const isOpen = queue && (queue.readOnly || queue.repos.some(({ syncedAt }) => syncedAt !== null));
	if (isOpen) openFirstView(queue.needsPerson > 0);
	return /* @__PURE__ */ a($$1, { children: [isOpen ? /* @__PURE__ */ a(QueueContext.Provider, {
		value: queue,
		children: /* @__PURE__ */ a(Workspace, {})
	}) : /* @__PURE__ */ a("main", {
		"aria-live": "polite",
		children: !isLocked && /* @__PURE__ */ a(Waiting, {
			queue,
			error
		})
	}), isLocked && /* @__PURE__ */ a(TokenForm, {})] });
}
function Waiting({ queue, error }) {
	if (error && error.status !== 503 && error.status !== 401) return /* @__PURE__ */ a(Blank, {
		title: "The board cannot be loaded",
		children: /* @__PURE__ */ a("p", { children: [
			error.message,
			" ",
			error.passes && "The board keeps trying."
		] })
	});
	const isSyncing = queue !== void 0 || error?.status === 503;
	const problem = queue?.repos.find((repo) => repo.problem !== null)?.problem;
	return /* @__PURE__ */ a(Blank, {
		title: problem ? "The first sync failed" : isSyncing ? "Reading the issues from GitHub" : "Loading",
		children: [isSyncing && /* @__PURE__ */ a("p", { children: [problem ?? error?.message, " The board opens by itself once a sync has ended."] }), !problem && /* @__PURE__ */ a("progress", { "aria-label": "Loading" })]
	});
}
followForgetting();
followHistory();
ignoreRepeatedPresses();
keepFocusNearPresses();
runClock();
stayLive();
J$1(/* @__PURE__ */ a(App, {}), document.getElementById("app"));
