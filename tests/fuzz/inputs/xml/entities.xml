<?xml version="1.0" encoding="ISO-8859-1" standalone="no"?>
<!DOCTYPE a [<!ENTITY e "Süd"><!ENTITY % p "<!ENTITY f 'x'>">%p;<!ATTLIST b c CDATA "d">]>
<?pi data?><a xmlns:n="u" n:k='&e;&#65;&amp;'>
	<b/><!-- one -->
	<n:b x = "1" >&e; <![CDATA[<&]]> &f;</n:b ><b>t<c/>u</b>
</a><!-- end -->
