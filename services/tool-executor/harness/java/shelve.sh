# Builds the Java harness into the folder $1, with class-data archives that halve the start of each JVM.
# The remaining arguments are the options that those JVMs run with.
set -e
folder=$1
shift
javac -J-XX:TieredStopAtLevel=1 -nowarn -XDstringConcat=inline -d classes /qifa/java/*.java 2>javac.log
jar --create --no-compress --file "$folder/qifa.jar" -C classes .

archive() {
  java "$@" -Xshare:dump -XX:SharedClassListFile="$name.list" -XX:SharedArchiveFile="$folder/$name.jsa" \
    -cp "$folder/qifa.jar" >/dev/null
}

name=compiler
java "$@" -XX:DumpLoadedClassList=$name.list -cp "$folder/qifa.jar" qifa.Compiler </dev/null
archive "$@"

name=launcher
echo 2 3 4 | java "$@" -XX:DumpLoadedClassList=$name.list -cp "$folder/qifa.jar:.rehearsal" qifa.Launcher plain A
archive "$@"
