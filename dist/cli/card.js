const require_review_guard = require("./review-guard.js");

// node_modules/preact/dist/preact.mjs
var n, t, r, i$1, f$2, u$1, o$2, e, l$1, c$1, a$2, s$1, h$1 = Symbol.for("pv"), p$1 = {}, y$1 = [], v$1 = /^m(i|n|o|s|text|space)$/, w$1 = Array.isArray, d$1 = y$1.slice, _$1 = Object.assign;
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
		__v: o || ++t,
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
function S(n, t) {
	if (null != t) {
		for (var r; t < n.__k.length; t++) if ((r = n.__k[t]) && r.__e) return r.__e;
		if ("function" != typeof n.type || n.props.__P) return null;
	}
	return n.__ && S(n.__, n.__i + 1);
}
function C$1(t) {
	(8 & t.__g || (t.__g |= 8, i$1.push(t), u$1++)) && f$2 == n.debounceRendering || ((f$2 = n.debounceRendering) || queueMicrotask)(j$1);
}
function j$1() {
	try {
		for (var t, r, e, l, c, a, s, p = 1; i$1.length;) if (n.__k && n.__k(), i$1.length > p && i$1.sort(o$2), t = i$1.shift(), p = i$1.length, t && 8 & t.__g && (c = t.__P) && (l = (r = t.__v).__e, a = [], s = [], (e = _$1({ constructor: h$1 }, r)).__v = r.__v + 1, n.vnode && n.vnode(e), N$1(c, e, r, t.__n, c.namespaceURI, 32 & r.__u ? [l] : null, a, l || S(r), 32 & r.__u, s), e.__v = r.__v, e.__.__k[e.__i] = e, B$1(a, e, s), r.__ = r.__e = null, e.__e != l)) for (; (e = e.__) && e.__c && !e.props.__P;) e.__e = null, e.__k.some(function(n) {
			return n && (e.__e = n.__e);
		});
	} finally {
		(u$1 = i$1.length) && (f$2 || queueMicrotask)(j$1);
	}
}
function L$1(n, t, r, i, f, u, o, e, l, c, a) {
	var s, h, v, d, _, g, k, b = i.__k || y$1;
	for (w$1(t) || (t = [t]), l = H$1(r, t, b, l, g = t.length), s = 0; s < g; s++) null != (v = r.__k[s]) && (h = ~v.__i && b[v.__i] || p$1, v.__i = s, k = N$1(n, v, h, f, u, o, e, l, c, a), d = v.__e, (h.ref != v.ref || 8 & h.__u) && (h.ref && E$1(h.ref, null, v, h), v.ref && a.push(v.ref, v.__c || d, v)), _ = _ || d, !(4 & v.__u) || v.__v && l && l == h.__e && "function" == typeof v.type ? "function" == typeof v.type && void 0 !== k ? l = k : d && (l = d.nextSibling) : l = I$1(v, l, n, !h.__v), h.__ && (h.__ = h.__e = null), v.__u &= -21);
	return r.__e = _, l;
}
function H$1(n, t, r, i, f) {
	var u, o, e, l, c, a, s, p, y, v = r.length, d = v, _ = 0, g = 0, k = n.__k = Array(f);
	for (u = 0; u < f; u++) null != (o = t[u]) && "boolean" != typeof o && "function" != typeof o ? ("object" != typeof o || o.constructor === String ? o = k[u] = m$1(null, o) : w$1(o) ? o = k[u] = m$1($$1, { children: o }) : o.constructor === h$1 && o.__b ? o = k[u] = m$1(o.type, o.props, o.key, o.ref, o.__v) : k[u] = o, l = u + _, o.__ = n, o.__b = n.__b + 1, e = null, ~(c = o.__i = A(o, r, l, d)) && (d--, (e = r[c]) && (e.__u |= 2)), e && e.__v ? (o.__u |= 16, c == l - 1 ? _-- : c == l + 1 ? _++ : c != l && (c > l ? _-- : _++, g = 1)) : (~c || (f > v ? _-- : f < v && _++), "function" != typeof o.type && (o.__u |= 4))) : k[u] = null;
	if (g) {
		for (a = [], s = [], u = 0; u < f; u++) if ((o = k[u]) && 16 & o.__u) {
			for (_ = 0, p = a.length; _ < p;) a[y = _ + p >> 1] < o.__i ? _ = y + 1 : p = y;
			a[_] = o.__i, s[u] = _ + 1;
		}
		for (_ = a.length; u--;) s[u] && (s[u] == _ ? _-- : k[u].__u |= 4);
	}
	if (d) for (u = 0; u < v; u++) !(e = r[u]) || 2 & e.__u || (e.__e == i && (i = S(e)), F$1(e, e));
	return i;
}
function I$1(n, t, r, i) {
	var f, u, o, e, l;
	if ("function" == typeof n.type) {
		if (n.props.__P) return t;
		if (f = n.__k) for (u = 0; u < f.length; u++) (o = f[u]) && (o.__ = n, t = I$1(o, t, r, !1));
		return t;
	}
	for (t && !t.parentNode && (t = S(n)) && !t.parentNode && (t = null), e = n.__e, l = t; l && 8 == l.nodeType;) l = l.nextSibling;
	for (e != l && (!i && r.moveBefore && e.parentNode ? r.moveBefore(e, t) : r.insertBefore(e, t || null)), t = e; (t = t && t.nextSibling) && 8 == t.nodeType && !t.data.startsWith("$s"););
	return t;
}
function A(n, t, r, i) {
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
function P$1(n, t, r, i, f) {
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
			if (i = i[t], null == r[e]) r[e] = c$1++;
			else if (r[e] < this.__a[t]) return;
			return i(n.event ? n.event(r) : r);
		}
	};
}
function N$1(t, r, i, f, u, o, e, l, c, a) {
	var s, p, v, w, d, k, b, m, M, C, j, H, I, q, A, O, P, T, N = r.type;
	if (r.constructor !== h$1) return null;
	128 & i.__u && (c = 32 & i.__u, s = i.__c.__z) && (r.__u |= c, p = o = [], 8 == s.nodeType ? l = V$1(s, o) : o.push(s), l = o[0] || l), (s = n.__b) && s(r);
	n: if ("function" == typeof N) {
		v = e.length;
		try {
			if (m = r.props, M = (s = N.prototype) && s.render, C = (s = N.contextType) && f[s.__c], j = s ? C ? C.props.value : s.__ : f, (w = i.__c) ? (r.__c = w, 2 & w.__g && (w.__g |= 1)) : (M ? r.__c = w = new N(m, j) : (r.__c = w = new x$1(m, j), w.constructor = N, w.render = G$1), C && C.sub(w), w.state || (w.state = {}), w.__n = f, w.__g |= 8, w.__h = [], w.__k = []), M && (w.__s || (w.__s = w.state), N.getDerivedStateFromProps && (w.__s == w.state && (w.__s = _$1({}, w.__s)), _$1(w.__s, N.getDerivedStateFromProps(m, w.__s)))), d = w.props, k = w.state, w.__v = r, i.__c) {
				if (m !== d && M && !N.getDerivedStateFromProps && w.componentWillReceiveProps && w.componentWillReceiveProps(m, j), r.__v == i.__v && !(8 & w.__g) || !(4 & w.__g) && w.shouldComponentUpdate && !1 === w.shouldComponentUpdate(m, w.__s, j)) {
					r.__v != i.__v && (w.props = m, w.state = w.__s, w.__g &= -9), r.__e = i.__e, r.__k = i.__k, r.__k.some(function(n) {
						n && (n.__ = r);
					}), y$1.push.apply(w.__h, w.__k), w.__k = [], w.__h.length && e.push(w), l = S(i);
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
				n && F$1(n, n);
			}), i.__k = null), l = i.__k && S(i, 0)), l = L$1(t, q, r, i, f, u, o, e, l, c, a), m.__P && (r.__e = null, l = s), r.__u &= -161, p && p.some(g$1), w.__h.length && e.push(w), 1 & w.__g && (w.__g &= -4);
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
			}), t && t.then || z$1(r), (s = i.__c) && s.__v != r && ((r.__c = s).__v = r), n.__e(t, r, i);
		}
	} else l = r.__e = D$1(i.__e, r, i, f, u, o, e, c, a, t);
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
function z$1(n) {
	n && (n.__c && (n.__c.__g |= 4), n.__k && n.__k.some(z$1));
}
function B$1(t, r, i) {
	for (var f = 0; f < i.length;) E$1(i[f++], i[f++], i[f++]);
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
function D$1(t, r, i, f, u, o, e, l, c, a) {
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
		for (s in M) _ = M[s], "dangerouslySetInnerHTML" == s ? y = _ : "children" == s || s in $ || "value" == s && "defaultValue" in $ || "checked" == s && "defaultChecked" in $ || P$1(t, s, null, _, u);
		for (s in $) _ = $[s], "children" == s ? w = _ : "dangerouslySetInnerHTML" == s ? h = _ : "value" == s ? k = _ : "checked" == s ? b = _ : l && "function" != typeof _ || M[s] === _ || P$1(t, s, _, M[s], u);
		h ? (l || y && (h.__html == y.__html || h.__html == t.innerHTML) || (t.innerHTML = h.__html), r.__k = []) : (y && (t.textContent = ""), ("foreignObject" == x || "http://www.w3.org/1998/Math/MathML" == u && v$1.test(x)) && (u = "http://www.w3.org/1999/xhtml"), L$1(a, w, r, i, f, u, o, e, o ? o[0] : i.__k && S(i, 0), l, c), o && o.some(g$1)), l && "textarea" != x || (s = "value", "progress" == x && null == k ? t.removeAttribute(s) : null == k || k === t[s] && ("progress" != x || k) || P$1(t, s, k, M[s], u), s = "checked", null != b && b != t[s] && P$1(t, s, b, M[s], u));
	} else M === $ || l && t.data == $ || (t.data = $);
	return t;
}
function E$1(t, r, i, f) {
	try {
		"function" == typeof t ? r ? r.__x = t(r) || 1 : f && (f = f.__c || f.__e) && (r = f.__x) && (f.__x = null, "function" == typeof r ? r() : t(null)) : t.current = r;
	} catch (t) {
		n.__e(t, i);
	}
}
function F$1(t, r, i) {
	var f, u, o, e;
	if (n.unmount && n.unmount(t), !(f = t.ref) || f.current && f.current != t.__e || E$1(f, null, r, t), f = t.__c) {
		if (f.componentWillUnmount) try {
			f.componentWillUnmount();
		} catch (t) {
			n.__e(t, r);
		}
		f.__P = f.__n = null;
	}
	if (f = t.__k) for (e = 0; e < f.length; e++) f[e] && F$1(f[e], r, "function" != typeof t.type || i && !t.props.__P);
	i || ((f = t.__c) && (f = f.__z) && (u = V$1(f, o = [])) && (f == t.__e && o.some(g$1), g$1(u), g$1(f)), g$1(t.__e)), t.__e = t.__c = t.__ = null;
}
function G$1(n, t, r) {
	return this.constructor(n, r);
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
} }, t = 0, r = function(n) {
	return null != n && n.constructor === h$1;
}, x$1.prototype.setState = function(n, t) {
	var r = this.__s;
	r && r != this.state || (r = this.__s = _$1({}, this.state)), "function" == typeof n && (n = n(_$1({}, r), this.props)), n && (_$1(r, n), this.__v && (t && this.__k.push(t), C$1(this)));
}, x$1.prototype.forceUpdate = function(n) {
	this.__v && (this.__g |= 4, n && this.__h.push(n), C$1(this));
}, x$1.prototype.render = $$1, i$1 = [], u$1 = 0, o$2 = function(n, t) {
	return n.__v.__b - t.__v.__b;
}, e = Symbol(), l$1 = /(PointerCapture)$|Capture$/i, c$1 = 0, a$2 = {}, s$1 = 0;

// node_modules/preact-render-to-string/dist/index.mjs
var o$1 = Symbol.for("react.recoverable");
function i(e) {
	return null != e && e.$$typeof === o$1;
}
var a$1 = "__s", u = "__c", c = "__k", s = "__d", f$1 = "__s", l = /[\s\n\\/='"\0<>]/, p = /^(xlink|xmlns|xml)([A-Z])/, h = /^(?:accessK|auto[A-Z]|cell|ch|col|cont|cross|dateT|encT|form[A-Z]|frame|hrefL|inputM|maxL|minL|noV|playsI|popoverT|readO|rowS|src[A-Z]|tabI|useM|item[A-Z])/, d = /^ac|^ali|arabic|basel|cap|clipPath$|clipRule$|color|dominant|enable|fill|flood|font|glyph[^R]|horiz|image|letter|lighting|marker[^WUH]|overline|panose|pointe|paint|rendering|shape|stop|strikethrough|stroke|text[^L]|transform|underline|unicode|units|^v[^i]|^w|^xH/, m = /* @__PURE__ */ new Set(["draggable", "spellcheck"]);
function v(e) {
	void 0 !== e.__g ? e.__g |= 8 : e[s] = !0;
}
function y(e) {
	void 0 !== e.__g ? e.__g &= -9 : e[s] = !1;
}
function _(e) {
	return void 0 !== e.__g ? !!(8 & e.__g) : !0 === e[s];
}
var g = /["&<]/;
function k(e) {
	if (0 === e.length || !1 === g.test(e)) return e;
	for (var t = 0, r = 0, n = "", o = ""; r < e.length; r++) {
		switch (e.charCodeAt(r)) {
			case 34:
				o = "&quot;";
				break;
			case 38:
				o = "&amp;";
				break;
			case 60:
				o = "&lt;";
				break;
			default: continue;
		}
		r !== t && (n += e.slice(t, r)), n += o, t = r + 1;
	}
	return r !== t && (n += e.slice(t, r)), n;
}
var b = {}, w = /* @__PURE__ */ new Set([
	"animation-iteration-count",
	"border-image-outset",
	"border-image-slice",
	"border-image-width",
	"box-flex",
	"box-flex-group",
	"box-ordinal-group",
	"column-count",
	"fill-opacity",
	"flex",
	"flex-grow",
	"flex-negative",
	"flex-order",
	"flex-positive",
	"flex-shrink",
	"flood-opacity",
	"font-weight",
	"grid-column",
	"grid-row",
	"line-clamp",
	"line-height",
	"opacity",
	"order",
	"orphans",
	"stop-opacity",
	"stroke-dasharray",
	"stroke-dashoffset",
	"stroke-miterlimit",
	"stroke-opacity",
	"stroke-width",
	"tab-size",
	"widows",
	"z-index",
	"zoom"
]), x = /[A-Z]/g;
function H(e) {
	var t = "";
	for (var r in e) {
		var n = e[r];
		if (null != n && "" !== n) {
			var o = "-" == r[0] ? r : b[r] || (b[r] = r.replace(x, "-$&").toLowerCase()), i = ";";
			"number" != typeof n || o.startsWith("--") || w.has(o) || (i = "px;"), t = t + o + ":" + n + i;
		}
	}
	return t || void 0;
}
function C() {
	this.__d = !0;
}
function D(e, t, r) {
	return {
		__v: e,
		context: t,
		__n: r,
		props: e.props,
		setState: C,
		forceUpdate: C,
		__d: !0,
		__h: new Array(0)
	};
}
var E = {}, L = [], T = Array.isArray, $ = Object.assign, j = "", P = "<!--$s-->", U = "<!--/$s-->";
function Z(e, t) {
	void 0 === t && (t = !1);
	var r = t ? "<!--$s!-->" : P;
	return T(e) ? (e.unshift(r), e.push(U), e) : e && "function" == typeof e.then ? e.then(function(e) {
		return Z(e, t);
	}) : r + e + U;
}
function F() {
	return {
		beforeDiff: n.__b,
		afterDiff: n.diffed,
		renderHook: n.__r,
		unmountHook: n.unmount,
		rootHook: n.__,
		commitHook: n.__c,
		catchError: n.__e,
		errorBoundaries: n.errorBoundaries
	};
}
function M(e) {
	var t = n[a$1];
	n[a$1] = !0;
	try {
		return e();
	} finally {
		n[a$1] = t;
	}
}
function W(r, n, o) {
	var i = F();
	o && i.unmountHook && (i.unmounts = [], o.flushUnmounts = function() {
		return q(i);
	});
	try {
		var a = M(function() {
			var a, u = k$1($$1, null);
			return u[c] = [r], i.rootHook && i.rootHook(r, ((a = {})[c] = u, a.nodeType = 1, a)), O(r, n || E, !1, void 0, u, !1, o, i);
		});
		return T(a) ? a.join(j) : a;
	} catch (e) {
		if (e.then) throw new Error("Use \"renderToStringAsync\" for suspenseful rendering.");
		throw e;
	} finally {
		i.commitHook && M(function() {
			return i.commitHook(r, L);
		}), L.length = 0;
	}
}
function B(e) {
	return e && e.suspended ? e.suspended.length : 0;
}
function z(e, t, r, n, o, i) {
	i.unmounts && ("string" != typeof r || B(n) != o || t && t.render) ? N(e, t, i) : i.unmountHook(e);
}
function N(e, t, r) {
	if (t && t.render) {
		var n = r.deferred || (r.deferred = /* @__PURE__ */ new Set());
		if (n.has(t)) return;
		n.add(t);
	}
	r.unmounts.push(e, t);
}
function q(e) {
	e.done = !0;
	var t, r = e.unmounts;
	if (r) return e.unmounts = e.deferred = void 0, M(function() {
		for (var n = 0; n < r.length; n += 2) {
			var o = r[n], i = o[u];
			o[u] = r[n + 1];
			try {
				e.unmountHook(o);
			} catch (e) {
				t || (t = { error: e });
			} finally {
				o[u] = i;
			}
		}
	}), t;
}
function I(e, t, r, n) {
	var o, i = e.type, a = !0;
	return e[u] ? (a = !1, (o = e[u]).state = o[f$1]) : o = new i(e.props, t), e[u] = o, o.__v = e, o.props = e.props, o.context = t, o.__n = n, v(o), o.state ?? (o.state = E), o[f$1] ?? (o[f$1] = o.state), i.getDerivedStateFromProps ? o.state = $({}, o.state, i.getDerivedStateFromProps(o.props, o.state)) : a && o.componentWillMount ? (o.componentWillMount(), o.state = o[f$1] !== o.state ? o[f$1] : o.state) : !a && o.componentWillUpdate && o.componentWillUpdate(), r.renderHook && r.renderHook(e), o.render(o.props, o.state, t);
}
function O(e, r$1, o, a, s, g, b, w) {
	if (null == e || !0 === e || !1 === e || e === j) return j;
	var x = typeof e;
	if ("object" != x) return "function" == x ? j : "string" == x ? k(e) : e + j;
	if (T(e)) {
		var C, S = j;
		s[c] = e;
		for (var A = e.length, L = 0; L < A; L++) {
			var P = e[L];
			if (null != P && "boolean" != typeof P) {
				var U, F = O(P, r$1, o, a, s, g, b, w);
				"string" == typeof F ? S += F : (C || (C = new Array(A)), S && C.push(S), S = j, T(F) ? (U = C).push.apply(U, F) : C.push(F));
			}
		}
		return C ? (S && C.push(S), C) : S;
	}
	if (!r(e)) return j;
	e.__ = s, w.beforeDiff && w.beforeDiff(e);
	var W = e.type, q = e.props;
	if ("function" == typeof W) {
		var V, K, X, Y = r$1;
		if (W === $$1) {
			if ("tpl" in q) {
				for (var ee, te = j, re = 0; re < q.tpl.length; re++) if (te += q.tpl[re], q.exprs && re < q.exprs.length) {
					var ne = q.exprs[re];
					if (null == ne) continue;
					if ("object" == typeof ne && (r(ne) || T(ne))) {
						var oe, ie = O(ne, r$1, o, a, e, g, b, w);
						"string" == typeof ie ? te += ie : (ee || (ee = []), te && ee.push(te), te = j, T(ie) ? (oe = ee).push.apply(oe, ie) : ee.push(ie));
					} else te += ne;
				}
				return ee ? (te && ee.push(te), ee) : te;
			}
			if ("UNSTABLE_comment" in q) return "<!--" + k(q.UNSTABLE_comment) + "-->";
			K = q.children;
		} else {
			if (null != (V = W.contextType)) {
				var ae = r$1[V.__c];
				Y = ae ? ae.props.value : V.__;
			}
			var ue = W.prototype && "function" == typeof W.prototype.render;
			if (ue) K = I(e, Y, w, r$1), X = e[u];
			else {
				e[u] = X = D(e, Y, r$1);
				for (var ce = 0; _(X) && ce++ < 25;) {
					y(X), w.renderHook && w.renderHook(e);
					try {
						K = W.call(X, q, Y);
					} catch (t) {
						throw g && t && "function" == typeof t.then && (e._suspended = !0), w.unmounts && N(e, X, w), t;
					}
				}
				v(X);
			}
			if (null != X.getChildContext && (r$1 = $({}, r$1, X.getChildContext())), ue && w.errorBoundaries && (W.getDerivedStateFromError || X.componentDidCatch)) {
				K = null != K && K.type === $$1 && null == K.key && null == K.props.tpl ? K.props.children : K;
				var se, fe = B(b);
				try {
					return se = O(K, r$1, o, a, e, g, !1, w);
				} catch (n) {
					if (i(n)) throw n;
					return W.getDerivedStateFromError && (X[f$1] = W.getDerivedStateFromError(n)), X.componentDidCatch && X.componentDidCatch(n, E), _(X) ? (K = I(e, r$1, w), null != (X = e[u]).getChildContext && (r$1 = $({}, r$1, X.getChildContext())), se = O(K = null != K && K.type === $$1 && null == K.key && null == K.props.tpl ? K.props.children : K, r$1, o, a, e, g, b, w)) : j;
				} finally {
					w.afterDiff && w.afterDiff(e), w.unmountHook && z(e, X, se, b, fe, w);
				}
			}
		}
		K = null != K && K.type === $$1 && null == K.key && null == K.props.tpl ? K.props.children : K;
		var le = X && X.__c && function(t) {
			if (!i(t)) throw t;
			var n = function() {
				return w.done ? j : O(q.fallback, r$1, o, a, e, g, b, w);
			};
			return Z(g ? Q(n) : M(n), !0);
		}, pe = B(b), he = !1;
		try {
			var de = O(K, r$1, o, a, e, g, b, w);
			return w.afterDiff && w.afterDiff(e), w.unmountHook && (he = !0, z(e, X, de, b, pe, w)), g && le && "string" != typeof de ? J(de).catch(le) : e._suspended ? Z(de) : de;
		} catch (n) {
			if (w.unmounts && !he && N(e, X, w), i(n)) {
				if (!le) throw n;
				if (!b || g) return le(n);
			}
			if (!g && b && b.onError) {
				var me = function t(n) {
					return b.onError(n, e, function(e, n) {
						try {
							return M(function() {
								return O(e, r$1, o, a, n, g, b, w);
							});
						} catch (e) {
							return t(e);
						}
					});
				}(n);
				return void 0 !== me ? me : (w.catchError && w.catchError(n, e), j);
			}
			if (!g) throw n;
			if (!n || "function" != typeof n.then) throw n;
			var ve = W === $$1 && s[u], ye = ve && ve.__m, _e = n.then(function t() {
				if (w.done) return j;
				ye && (ye[1] = 0);
				try {
					var n = M(function() {
						return O(K, r$1, o, a, e, g, b, w);
					});
					return e._suspended ? Z(n) : n;
				} catch (e) {
					if (!e || "function" != typeof e.then) throw e;
					return e.then(t);
				}
			});
			return le ? J(_e).catch(le) : _e;
		}
	}
	var ge, ke = "<" + W, be = j;
	for (var we in q) {
		var xe = q[we];
		if ("function" != typeof (xe = G(xe) ? xe.value : xe) || "class" === we || "className" === we) {
			switch (we) {
				case "children":
					ge = xe;
					continue;
				case "key":
				case "ref":
				case "__self":
				case "__source": continue;
				case "htmlFor":
					if ("for" in q) continue;
					we = "for";
					break;
				case "className":
					if ("class" in q) continue;
					we = "class";
					break;
				case "defaultChecked":
					we = "checked";
					break;
				case "defaultSelected":
					we = "selected";
					break;
				case "defaultValue":
				case "value":
					switch (we = "value", W) {
						case "textarea":
							ge = xe;
							continue;
						case "select":
							a = xe;
							continue;
						case "option": a != xe || "selected" in q || (ke += " selected");
					}
					break;
				case "dangerouslySetInnerHTML":
					be = xe && xe.__html;
					continue;
				case "style":
					"object" == typeof xe && (xe = H(xe));
					break;
				case "acceptCharset":
					we = "accept-charset";
					break;
				case "httpEquiv":
					we = "http-equiv";
					break;
				default:
					if (l.test(we) || "o" == we[0] && "n" == we[1]) continue;
					p.test(we) ? we = we.replace(p, "$1:$2").toLowerCase() : "-" !== we[4] && !m.has(we) || null == xe ? o ? d.test(we) && (we = "panose1" === we ? "panose-1" : we.replace(/([A-Z])/g, "-$1").toLowerCase()) : h.test(we) && (we = we.toLowerCase()) : xe += j;
			}
			null != xe && !1 !== xe && (ke = !0 === xe || xe === j ? ke + " " + we : ke + " " + we + "=\"" + k(xe + j) + "\"");
		}
	}
	if (l.test(W)) throw new Error(W + " is not a valid HTML tag name in " + ke + ">");
	if (be || ("string" == typeof ge ? be = k(ge) : null != ge && !1 !== ge && !0 !== ge && (be = O(ge, r$1, "svg" === W || "foreignObject" !== W && o, a, e, g, b, w))), w.afterDiff && w.afterDiff(e), w.unmountHook && w.unmountHook(e), !be && R.has(W)) return ke + "/>";
	var He = "</" + W + ">", Ce = ke + ">";
	return T(be) ? [Ce].concat(be, [He]) : "string" != typeof be ? [
		Ce,
		be,
		He
	] : Ce + be + He;
}
var R = /* @__PURE__ */ new Set([
	"area",
	"base",
	"br",
	"col",
	"command",
	"embed",
	"hr",
	"img",
	"input",
	"keygen",
	"link",
	"meta",
	"param",
	"source",
	"track",
	"wbr"
]), V = W;
function G(e) {
	return null !== e && "object" == typeof e && "function" == typeof e.peek && "value" in e;
}
function J(e) {
	return Promise.resolve(e).then(function(e) {
		return T(e) ? Promise.all(e.map(J)).then(function(e) {
			return e.join(j);
		}) : e;
	});
}
function Q(e) {
	try {
		return M(e);
	} catch (t) {
		if (!t || "function" != typeof t.then) throw t;
		return Promise.resolve(t).then(function() {
			return Q(e);
		});
	}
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

// src/report/html/document.tsx
const sourceOf = (text) => `'sha256-${btoa(String.fromCharCode(...require_review_guard.sha256(require_review_guard.utf8ToBytes(text))))}'`;
const policyOf = ({ styles, script }) => `default-src 'none'; style-src ${sourceOf(styles)}; script-src ${sourceOf(script)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
function pageDocument(frame, content, assets) {
	const { title, colophon, start = "<!doctype html>\n" } = frame;
	const page = /* @__PURE__ */ a("html", {
		lang: "en",
		children: [/* @__PURE__ */ a("head", { children: [
			/* @__PURE__ */ a("meta", { charset: "utf-8" }),
			/* @__PURE__ */ a("meta", {
				name: "viewport",
				content: "width=device-width, initial-scale=1"
			}),
			/* @__PURE__ */ a("meta", {
				"http-equiv": "Content-Security-Policy",
				content: policyOf(assets)
			}),
			/* @__PURE__ */ a("meta", {
				name: "referrer",
				content: "no-referrer"
			}),
			/* @__PURE__ */ a("title", { children: title }),
			/* @__PURE__ */ a("style", { dangerouslySetInnerHTML: { __html: assets.styles } }),
			/* @__PURE__ */ a("script", { dangerouslySetInnerHTML: { __html: assets.script } })
		] }), /* @__PURE__ */ a("body", { children: /* @__PURE__ */ a("main", { children: [
			/* @__PURE__ */ a("h1", { children: title }),
			content,
			/* @__PURE__ */ a("footer", { children: colophon })
		] }) })]
	});
	return `${start}${V(page)}\n`;
}

// src/report/html/prose.tsx
const CODE_SPAN = /(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;
function Prose({ text }) {
	const pieces = [];
	let copied = 0;
	for (const { 0: span, 1: fence, 2: quoted = "", index } of text.matchAll(CODE_SPAN)) {
		pieces.push(text.slice(copied, index), /* @__PURE__ */ a("code", { children: fence === "`" ? quoted : quoted.slice(1, -1) }));
		copied = index + span.length;
	}
	return /* @__PURE__ */ a($$1, { children: [...pieces, text.slice(copied)] });
}
function Place({ text }) {
	if (text === "") return null;
	const [first, ...rest] = text.split(/(?<=\/)(?=[^/]*$)|(?=:\d+$)/);
	return /* @__PURE__ */ a("span", {
		class: "place",
		children: [first, ...rest.flatMap((part) => [/* @__PURE__ */ a("wbr", {}), part])]
	});
}

// src/report/html/more-rows.ts
const MORE_ROWS = 500;
const moreText = (left) => left > 500 ? `Show ${500} of ${left} more` : `Show ${Math.max(left, 0)} more`;

// src/report/html/table.tsx
function Controls({ id, noun, rows, kinds = [] }) {
	return /* @__PURE__ */ a("div", {
		class: "controls",
		children: [
			/* @__PURE__ */ a("input", {
				class: "with-script",
				type: "search",
				autocomplete: "off",
				"aria-label": `Filter ${noun}`,
				placeholder: "Filter"
			}),
			kinds.length > 0 && /* @__PURE__ */ a("select", {
				class: "with-script",
				autocomplete: "off",
				"aria-label": `Which ${noun}`,
				children: [/* @__PURE__ */ a("option", {
					value: "",
					children: [
						"All (",
						rows.length,
						")"
					]
				}), kinds.map((kind) => /* @__PURE__ */ a("option", {
					value: kind.id,
					children: [
						kind.label,
						" (",
						rows.filter(kind.has).length,
						")"
					]
				}))]
			}),
			/* @__PURE__ */ a("a", {
				class: "skip",
				href: `#after-${id}`,
				children: ["Skip the ", noun]
			}),
			/* @__PURE__ */ a("p", {
				class: "hidden-rows",
				"aria-live": "polite"
			})
		]
	});
}
function Table(props) {
	const { id, noun, columns, kinds = [], firstRows = 50, below, onPaper } = props;
	const rank = columns.find(({ leads }) => leads)?.rank;
	const rows = rank ? props.rows.toSorted((a, b) => rank(b) - rank(a)) : props.rows;
	const kindsOf = (row) => kinds.flatMap((kind) => kind.has(row) ? kind.id : []).join(" ") || void 0;
	return /* @__PURE__ */ a("div", {
		class: "table",
		"data-table": id,
		"data-first-rows": firstRows,
		children: [
			/* @__PURE__ */ a(Controls, { ...props }),
			/* @__PURE__ */ a("div", {
				class: "frame",
				children: /* @__PURE__ */ a("table", {
					"aria-label": noun,
					children: [/* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: columns.map(({ title, leads, width }) => /* @__PURE__ */ a("th", {
						scope: "col",
						class: width,
						"aria-sort": leads ? "descending" : void 0,
						children: [/* @__PURE__ */ a("span", {
							class: "without-script",
							children: title
						}), /* @__PURE__ */ a("button", {
							class: "with-script sort",
							children: title
						})]
					})) }) }), rows.map((row, at) => {
						const [sentences, printed] = [below?.(row), onPaper?.(row)];
						return /* @__PURE__ */ a("tbody", {
							class: at < firstRows ? void 0 : "later",
							"data-kinds": kindsOf(row),
							children: [
								/* @__PURE__ */ a("tr", { children: columns.map((column, index) => {
									const content = column.cell(row, `${id}-${at}-${index}`);
									return index === 0 ? /* @__PURE__ */ a("th", {
										scope: "row",
										children: content
									}) : /* @__PURE__ */ a("td", {
										"data-rank": column.rank?.(row),
										children: content
									});
								}) }),
								sentences && /* @__PURE__ */ a("tr", {
									class: "below",
									children: /* @__PURE__ */ a("td", {
										colspan: columns.length,
										children: /* @__PURE__ */ a("small", { children: /* @__PURE__ */ a(Prose, { text: sentences }) })
									})
								}),
								printed && /* @__PURE__ */ a("tr", {
									class: "on-paper",
									children: /* @__PURE__ */ a("td", {
										colspan: columns.length,
										children: printed
									})
								})
							]
						});
					})]
				})
			}),
			/* @__PURE__ */ a("div", {
				class: "table-end",
				id: `after-${id}`,
				tabindex: -1,
				children: /* @__PURE__ */ a("button", {
					class: "with-script more",
					hidden: rows.length <= firstRows,
					children: moreText(rows.length - firstRows)
				})
			})
		]
	});
}
const Name = ({ text }) => /* @__PURE__ */ a("span", {
	class: "name",
	children: text
});
function TableLink(props) {
	const { table, kind = "", name, children } = props;
	return /* @__PURE__ */ a("a", {
		href: `#${table}`,
		"data-kind": kind,
		"data-name": name,
		children
	});
}

// src/report/html/card.tsx
const Card = ({ id, title, note, children }) => /* @__PURE__ */ a("section", {
	class: "card",
	id,
	children: [
		/* @__PURE__ */ a("h2", { children: title }),
		note !== void 0 && /* @__PURE__ */ a("p", {
			class: "note",
			children: /* @__PURE__ */ a(Prose, { text: note })
		}),
		children
	]
});
function TableCard(props) {
	const { id, title, note, rows, whenEmpty, children } = props;
	if (rows.length === 0) return whenEmpty === void 0 ? null : /* @__PURE__ */ a(Card, {
		id,
		title,
		note: whenEmpty
	});
	return /* @__PURE__ */ a(Card, {
		id,
		title,
		note,
		children: [/* @__PURE__ */ a(Table, { ...props }), children]
	});
}
const FilterNotice = () => /* @__PURE__ */ a("p", {
	class: "filter-notice",
	children: "A filter hides some rows of this printout. Each table that it applies to says so."
});
const Totals = ({ totals }) => /* @__PURE__ */ a("dl", {
	class: "totals",
	children: totals.map(({ label, count, table, kind, alarm }) => /* @__PURE__ */ a("div", {
		class: count > 0 ? alarm : void 0,
		children: [/* @__PURE__ */ a("dt", { children: count > 0 ? /* @__PURE__ */ a(TableLink, {
			table,
			kind,
			children: label
		}) : label }), /* @__PURE__ */ a("dd", { children: count })]
	}))
});

Object.defineProperty(exports, "$", {
  enumerable: true,
  get: function () {
    return $$1;
  }
});
Object.defineProperty(exports, "Card", {
  enumerable: true,
  get: function () {
    return Card;
  }
});
Object.defineProperty(exports, "FilterNotice", {
  enumerable: true,
  get: function () {
    return FilterNotice;
  }
});
Object.defineProperty(exports, "Name", {
  enumerable: true,
  get: function () {
    return Name;
  }
});
Object.defineProperty(exports, "Place", {
  enumerable: true,
  get: function () {
    return Place;
  }
});
Object.defineProperty(exports, "Prose", {
  enumerable: true,
  get: function () {
    return Prose;
  }
});
Object.defineProperty(exports, "TableCard", {
  enumerable: true,
  get: function () {
    return TableCard;
  }
});
Object.defineProperty(exports, "TableLink", {
  enumerable: true,
  get: function () {
    return TableLink;
  }
});
Object.defineProperty(exports, "Totals", {
  enumerable: true,
  get: function () {
    return Totals;
  }
});
Object.defineProperty(exports, "a", {
  enumerable: true,
  get: function () {
    return a;
  }
});
Object.defineProperty(exports, "pageDocument", {
  enumerable: true,
  get: function () {
    return pageDocument;
  }
});