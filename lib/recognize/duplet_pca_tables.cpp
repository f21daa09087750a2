#include "recognize/duplet_training.hpp"
namespace asterism {
Bytes duplet_pca_tables() { return {}; }
}  // namespace asterism
