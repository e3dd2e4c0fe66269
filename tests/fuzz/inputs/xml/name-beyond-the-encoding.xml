<?xml version="1.0" encoding="ISO-8859-1" standalone="no"?>
<!DOCTYPE a [<!ENTITY e "ÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞÞ+ÞÞÞÞSüd"><!ENTITY % p "<!ENTITY f 'xrrrrrrrrrrrrrrrrrrrrrr'>">%p;<!ATTLIST b c CDATA "d">]>
<?pi data-->?><a xmlns:n="u" n˜:k='&e;&#66;&amp;'>Ë*	<b/><!-- one INCE short refs="gre nes-nc; />
	</PROVINCE>
	<PROV³±CE shortname="hig" ›Š““‘ž’š="Highfell">
		<ADJtype="xc" refs="sou ne-->
	<n:b x = "1" >&e; <![CDATA[<&]]> &f;</n:b ><b>t<c/>u</b>
</a><!-- end -->
