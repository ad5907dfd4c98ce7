<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pencilgames-list">
    <comment>Pencil Games word list</comment>
    <comment xml:lang="de">Wortliste für Pencil Games</comment>
    <comment xml:lang="es">Lista de palabras de Pencil Games</comment>
    <comment xml:lang="fr">Liste de mots de Pencil Games</comment>
    <comment xml:lang="it">Lista di parole di Pencil Games</comment>
    <icon name="pencilgames"/>
    <glob pattern="*.pencillist"/>
  </mime-type>
  <mime-type type="application/x-pencilgames-results">
    <comment>Pencil Games results from home</comment>
    <comment xml:lang="de">Ergebnisse von zu Hause für Pencil Games</comment>
    <comment xml:lang="es">Resultados de casa de Pencil Games</comment>
    <comment xml:lang="fr">Résultats de la maison de Pencil Games</comment>
    <comment xml:lang="it">Risultati da casa di Pencil Games</comment>
    <icon name="pencilgames"/>
    <glob pattern="*.pencilresults"/>
  </mime-type>
</mime-info>
