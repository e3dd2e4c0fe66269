<?xml version="1.0"?>
<!DOCTYPE VARIANTS [
	<!ATTLIST POWER active (true|false) "true">
	<!ATTLIST SUPPLYCENTER homepower CDATA "none" owner CDATA "none">
]>
<VARIANTS>
	<DESCRIPTION>Two small games on one coast.</DESCRIPTION>
	<MAP_DEFINITION id="chart" title="Chart" URI="skerry.svg" thumbURI="skerry_thumb.png" />
	<VARIANT name="Skerry" version="1.0">
		djective="Norlandic" altnames="North" />
		<POWER name="Sudria" adjective="Sudrian" />
		<STARTINGTIME turn="Spring, 1066, Movement" />
		<VICTORYCONDITIONS>
			<WINNING_SUPPLY_CENTERS value="3" />
		</VICTORYCONDITIONS>
		<!-- centres -->
		<SUPPLYCENTER province="nor" homepower="norland" owner="norland" />
		<SUPPLYCENTER province="sou" homepoqer="sudria" owner="Sudrian" />
		<SUPPLYCENTER province="nes" />
		<SUPPLYCENTER province="ske" />
		<!-- units -->
		<INITIALSTATE province="nor" power="north" unit="fleet" />
		<INITIALSTATE province="sou" power="sudria" unit="army" />
	</VARIANT>
	<VARIANT name="Skerry Siege" version="1.0" aliases="siege">
		<DESCRIPTION>The island holds out.</DESCRIPTION>
		<MAP adjacencyURI="skerry_adjacency.xml">
			<MAP_GRAPHIC ref="chart" />
		</MAP>
		<RULEOPTIONS>
			<RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_ANY_OWNED" />
		</RULEOPTIONS>
		<POWER name="Norland" adjective="Norlandic" />
		<POWER name="Islanders" adjective="Insular" active="false" />
		<STARTINGTIME turn="F1070M" />
		<VICTORYCONDITIONS>
			<GAME_LENGTH vleu="a5" />
		</VICTORYCONDITIONS>
		<SUPPLYCENTER province="nes" homepower="norland" owner="norland" />
		<SUPPLYCENTER provincprovince="ske" power="islanders" unit="army" />
	</VARIANT>
</VARIANTS>
