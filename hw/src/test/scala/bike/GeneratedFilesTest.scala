package bike

import org.scalatest.funsuite.AnyFunSuite

class GeneratedFilesTest extends AnyFunSuite {
  for ((path, generate) <- Generate.files) test(s"$path is current") {
    if (!Generate.isCurrent(path, generate())) fail("Run `make generate` and commit the result.")
  }
}
